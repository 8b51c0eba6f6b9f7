#include "engine/text/values.h"

#include "rules/ascii.h"

namespace tobi {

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
  const double seconds = gtp::parse_number<double>(text).value_or(-1);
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

}  // namespace tobi
