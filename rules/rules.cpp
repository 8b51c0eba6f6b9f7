#include "rules/rules.h"

#include <string>
#include <utility>

#include "rules/text.h"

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

// In Chinese, Japanese and Korean, a word such as "rules" or "style" may follow without a space.
constexpr auto kNameBeginnings = std::to_array<std::pair<std::string_view, Rules>>({
    {"日本", kJapaneseRules},
    {"일본", kJapaneseRules},
    {"日式", kJapaneseRules},
    {"日韩", kJapaneseRules},
    {"日韓", kJapaneseRules},
    {"数目", kJapaneseRules},
    {"數目", kJapaneseRules},
    {"韩国", kKoreanRules},
    {"韓国", kKoreanRules},
    {"韓國", kKoreanRules},
    {"한국", kKoreanRules},
    {"中国", kChineseRules},
    {"中國", kChineseRules},
    {"중국", kChineseRules},
    {"数子", kChineseRules},
    {"數子", kChineseRules},
    {"美国", kAgaRules},
    {"美國", kAgaRules},
    {"米国", kAgaRules},
    {"アメリカ", kAgaRules},
    {"미국", kAgaRules},
    {"新西兰", kNewZealandRules},
    {"新西蘭", kNewZealandRules},
    {"紐西蘭", kNewZealandRules},
    {"ニュージーランド", kNewZealandRules},
    {"뉴질랜드", kNewZealandRules},
    {"应氏", kNewZealandRules},
    {"應氏", kNewZealandRules},
    {"応氏", kNewZealandRules},
    {"응씨", kNewZealandRules},
});

std::string bare_name(std::string_view name) {
  std::string result = lower_case(name);
  std::erase_if(result, [](char c) { return c == '-' || c == '_' || c == ' '; });
  return result;
}

}  // namespace

int Rules::handicap_points(int handicap) const {
  if (handicap < 1 || compensation == Compensation::kNone) {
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
  for (const auto& [beginning, rules] : kNameBeginnings) {
    if (wanted.starts_with(beginning)) {
      return rules;
    }
  }
  return std::nullopt;
}

}  // namespace tobi
