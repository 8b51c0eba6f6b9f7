#include "rules/kata_rules.h"

#include "tests/support/catch.h"

namespace tobi {
namespace {

KataRules described_by(std::string_view text) {
  return parse_rules(text, RulesSource::kKataGoClient).value();
}

TEST_CASE("Every rule set keeps its meaning in KataGo's fields and short form") {
  for (const Rules& rules : kRuleSets) {
    CAPTURE(rules.name);
    const Rules& expected = rules == kKoreanRules ? kJapaneseRules : rules;
    CHECK(read_rule_fields(rule_fields(rules)).rules == expected);
    CHECK(described_by(kata_rules_text(rules)).rules == expected);
    CHECK(described_by(kata_rules_text(rules)).unsupported.empty());
  }
  CHECK(kata_rules_text(kAgaRules) == "koSITUATIONALscoreAREAtaxNONEsui0whbN-1fpok1");
}

TEST_CASE("Fields that are left out are Tromp and Taylor's, and the tax follows the scoring") {
  CHECK(read_rule_fields({}).rules == kTrompTaylorRules);
  const KataRules territory = read_rule_fields({{"score", "territory"}, {"colour", "red"}});
  CHECK(territory.rules.counting == Counting::kTerritory);
  CHECK(territory.rules.repetition == Repetition::kPositionalSuperko);
  CHECK(territory.rules.allows_suicide);
  CHECK_FALSE(territory.rules.every_stone_alive);
  CHECK(territory.unsupported.empty());
  CHECK(territory.unknown_keys == std::vector<std::string>{"colour"});
}

TEST_CASE("What Tobi cannot play is named") {
  const auto [text, key] = GENERATE(table<std::string, std::string>({
      {"koSPIGHTscoreAREA", "ko"},
      {"scoreAREAtaxSEKI", "tax"},
      {"taxNONEscoreTERRITORY", "tax"},
      {"stone_scoring", "tax"},
      {"AGA-button", "button"},
      {R"({"scoring": "AREA", "hasButton": true})", "hasButton"},
  }));
  const std::vector<RuleField> unsupported = described_by(text).unsupported;
  REQUIRE(unsupported.size() == 1);
  CHECK(unsupported.front().key == key);
}

TEST_CASE("Text that is neither a name nor a description is no rule set") {
  for (const char* text : {"", "ko", "scoreAREA and more", "suicide ok", "{", R"({"ko"})",
                           R"({"a":{"ko":"SIMPLE"}})"}) {
    CHECK_FALSE(parse_rules(text, RulesSource::kFile));
  }
}

TEST_CASE("One parser takes names, JSON and the short form, with each source's own customs") {
  CHECK(described_by("Korean rules").rules == kKoreanRules);
  CHECK(described_by("Stone Scoring").rules.counting == Counting::kArea);
  CHECK(described_by(R"({"scorring": "TERRITORY"})").unknown_keys.at(0) == "scorring");
  CHECK(described_by("Chinese").rules.repetition == Repetition::kSimpleKo);
  CHECK(parse_rules("Chinese", RulesSource::kFile)->rules == kChineseRules);
  CHECK(described_by("scoreAREA").rules.every_stone_alive);
  CHECK_FALSE(parse_rules("scoreAREA", RulesSource::kFile)->rules.every_stone_alive);
}

}  // namespace
}  // namespace tobi
