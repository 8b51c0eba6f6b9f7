#include "engine/core/text/values.h"

#include <algorithm>
#include <stdexcept>

#include "ai/prediction.h"
#include "rules/text.h"

namespace tobi {
namespace {

bool is_among(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

}  // namespace

Rules read_rules(std::string_view text) {
  if (const std::optional<Rules> rules = find_rules(text)) {
    return *rules;
  }
  throw std::invalid_argument("one of " + rules_names(", "));
}

Rank read_rank(std::string_view text) {
  if (const std::optional<Rank> rank = Rank::parse(text)) {
    return *rank;
  }
  throw std::invalid_argument("a rank from " + to_string(Rank::weakest()) + " to " +
                              to_string(Rank::strongest()) + ", or max");
}

Color read_color_name(std::string_view text) {
  if (const std::optional<Color> color = parse_color(text)) {
    return *color;
  }
  throw std::invalid_argument("black or white");
}

std::optional<Color> read_viewpoint(std::string_view text) {
  const std::optional<Color> color = parse_color(text);
  if (!color && lower_case(text) != "sidetomove") {
    throw std::invalid_argument("BLACK, WHITE or SIDETOMOVE");
  }
  return color;
}

double read_max_time(std::string_view text) {
  const double seconds = parse_number<double>(text).value_or(-1);
  if (seconds < 0) {
    throw std::invalid_argument("a number of seconds");
  }
  return seconds;
}

std::string rules_names(std::string_view separator) {
  std::string text;
  for (const Rules& rules : kRuleSets) {
    text.append(text.empty() ? "" : separator).append(rules.name);
  }
  return text;
}

std::string rank_names(std::string_view separator) {
  std::string text;
  for (Rank rank = Rank::weakest(); rank < Rank::max(); rank = rank.raised(1)) {
    text.append(to_string(rank)).append(separator);
  }
  return text + to_string(Rank::max());
}

std::optional<int> parse_skill(std::string_view rank) {
  // Servers mark a rank that is uncertain or established.
  const std::string lower = lower_case(rank.substr(0, rank.find_last_not_of("?* ") + 1));
  const std::string_view text = trim_space(lower);
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const int number = parse_number<int>(text.substr(0, digits)).value_or(0);
  const std::string_view kind = trim_space(text.substr(digits));
  if (number < 1) {
    return std::nullopt;
  }
  if (number <= kFirstDanSkill && is_among(kind, {"k", "kyu", "级", "級", "급"})) {
    return kFirstDanSkill - number;
  }
  if (number <= 9 && is_among(kind, {"d", "dan", "段", "단"})) {
    return kFirstDanSkill - 1 + number;
  }
  return number <= 9 && kind == "p" ? std::optional(kProfessionalSkill) : std::nullopt;
}

int read_skill(std::string_view rank) {
  const std::optional<int> skill = parse_skill(rank);
  if (!skill) {
    throw std::invalid_argument("a rank from 30k to 9d");
  }
  return *skill;
}

std::string skill_text(int skill) {
  return skill < kFirstDanSkill ? std::to_string(kFirstDanSkill - skill) + 'k'
                                : std::to_string(skill - kFirstDanSkill + 1) + 'd';
}

std::optional<std::array<int, 2>> read_human_profile(std::string_view profile) {
  if (profile.empty() || profile == "_") {
    return std::nullopt;
  }
  const std::string_view style = profile.substr(0, profile.find('_'));
  const std::string_view rest = profile.substr(std::min(style.size() + 1, profile.size()));
  if (style == "proyear" && is_digits(rest)) {
    return std::array{kProfessionalSkill, kProfessionalSkill};
  }
  const std::size_t gap = rest.find('_');
  const std::optional<int> black = parse_skill(rest.substr(0, gap));
  const std::optional<int> white =
      gap == std::string_view::npos ? black : parse_skill(rest.substr(gap + 1));
  if ((style != "rank" && style != "preaz") || !black || !white) {
    throw std::invalid_argument("a profile such as rank_5k, preaz_1d or proyear_1990");
  }
  return std::array{*black, *white};
}

}  // namespace tobi
