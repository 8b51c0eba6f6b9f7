#pragma once

#include <array>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "ai/rank.h"
#include "engine/core/text/text.h"
#include "rules/rules.h"
#include "rules/text.h"

// The values of flags and settings. Each reader throws std::invalid_argument with what it expects.

namespace tobi {

template <typename Number>
std::string value_text(Number value) {
  if constexpr (std::is_floating_point_v<Number>) {
    return number_text(value);
  } else {
    return std::to_string(value);
  }
}

template <typename Number>
Number read_number(std::string_view text, Number least, Number most) {
  const std::optional<Number> value = parse_number<Number>(text);
  if (!value || *value < least || *value > most) {
    throw std::invalid_argument(
        std::string(std::is_integral_v<Number> ? "an integer" : "a number") + " from " +
        value_text(least) + " to " + value_text(most));
  }
  return *value;
}

// Calls a reader of `value`, and makes a whole message of what it expects.
template <typename Read>
auto naming_value(std::string_view name, std::string_view value, Read read) {
  try {
    return read();
  } catch (const std::invalid_argument& expected) {
    throw std::invalid_argument(std::string(name) + " must be " + expected.what() + ", not " +
                                quote(value));
  }
}

Rules read_rules(std::string_view text);
Rank read_rank(std::string_view text);
Color read_color_name(std::string_view text);
// KataGo's reportAnalysisWinratesAs: a colour, or nothing for the side to move.
std::optional<Color> read_viewpoint(std::string_view text);
// KataGo's maxTime, which may be as large as it likes.
double read_max_time(std::string_view text);

std::string rules_names(std::string_view separator);
std::string rank_names(std::string_view separator);

// A skill on the human network's scale, from a rank as people and servers write it: "12k", "3 dan",
// "5k?", "1p", or in Chinese, Japanese or Korean.
std::optional<int> parse_skill(std::string_view rank);
// The same for a flag.
int read_skill(std::string_view rank);
// "30k" to "9d".
std::string skill_text(int skill);

// KataGo's name for a kind of player, such as "rank_5k", "preaz_1d", "rank_5k_1d" for Black and
// White, or "proyear_1990", as each colour's skill on the human network's scale. Nothing for ""
// and "_", which stand for none. Throws std::invalid_argument with what it expects.
std::optional<std::array<int, 2>> read_human_profile(std::string_view profile);

}  // namespace tobi
