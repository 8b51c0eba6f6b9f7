#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "ai/rank.h"
#include "engine/text/text.h"
#include "gtp/failure.h"
#include "gtp/number.h"
#include "rules/rules.h"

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
  const std::optional<Number> value = gtp::parse_number<Number>(text);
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
                                gtp::quote(value));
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

}  // namespace tobi
