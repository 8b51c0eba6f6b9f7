#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

// The fields of either form, or of KataGo's name for rules that Tobi lacks. Nothing for other text.
std::optional<std::vector<RuleField>> split_rule_fields(std::string_view text);

// The short form.
std::string kata_rules_text(const Rules& rules);

}  // namespace tobi
