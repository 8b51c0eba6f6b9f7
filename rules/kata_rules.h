#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <cstdint>
#include "rules/rules.h"

// KataGo describes a rule set field by field, in JSON or as "koSIMPLEscoreAREAtaxNONEsui0whbN".

namespace tobi {

struct RuleField {
  std::string key;
  std::string value;
};

struct KataRules {
  // The nearest that Tobi plays, under the name of the rule set that it is most like.
  Rules rules;
  std::vector<RuleField> unsupported;
  std::vector<std::string> unknown_keys;
};

// A later field overrides an earlier one. What is left out is as in the Tromp-Taylor rules, except
// that the tax follows the scoring.
KataRules read_rule_fields(const std::vector<RuleField>& fields);

// Every field, with the keys and values of KataGo's JSON.
std::vector<RuleField> rule_fields(const Rules& rules);

// Who wrote a rule set down. To KataGo's clients, "chinese" has no superko. A file that leaves out
// friendlyPassOk is of a game that ended with dead stones on the board.
enum class RulesSource : std::uint8_t { kKataGoClient, kFile };

// A name such as "Japanese rules" or "Stone Scoring", KataGo's JSON, or its short form. Nothing for
// other text, or for more than 1000 bytes.
std::optional<KataRules> parse_rules(std::string_view text, RulesSource source);
inline constexpr std::string_view kRulesExpected =
    "a rule set's name such as japanese or chinese, or KataGo's fields in up to 1000 bytes";

// The short form.
std::string kata_rules_text(const Rules& rules);

}  // namespace tobi
