#include "rules/rules.h"

#include <string>
#include <utility>

#include "rules/ascii.h"

namespace tobi {
namespace {

// Ing's rules count area and allow suicide, as New Zealand's do; their ko rule is not offered.
constexpr std::array<std::pair<std::string_view, Rules>, 12> kOtherSpellings{{
    {"jp", kJapaneseRules},
    {"jpn", kJapaneseRules},
    {"kr", kKoreanRules},
    {"cn", kChineseRules},
    {"chineseogs", kChineseRules},
    {"chinesekgs", kChineseRules},
    {"bga", kAgaRules},
    {"french", kAgaRules},
    {"nz", kNewZealandRules},
    {"ing", kNewZealandRules},
    {"goe", kNewZealandRules},
    {"tt", kTrompTaylorRules},
}};

std::string bare_name(std::string_view name) {
  std::string result = lower_case(name);
  std::erase_if(result, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return result;
}

}  // namespace

int Rules::handicap_points(int handicap) const {
  if (handicap < 2 || compensation == Compensation::kNone) {
    return 0;
  }
  return compensation == Compensation::kEveryStone ? handicap : handicap - 1;
}

std::optional<Rules> find_rules(std::string_view name) {
  const std::string wanted = bare_name(name);
  for (const Rules& rules : kRuleSets) {
    if (bare_name(rules.name) == wanted) {
      return rules;
    }
  }
  for (const auto& [spelling, rules] : kOtherSpellings) {
    if (spelling == wanted) {
      return rules;
    }
  }
  return std::nullopt;
}

}  // namespace tobi
