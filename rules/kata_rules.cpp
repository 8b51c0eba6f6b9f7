#include "rules/kata_rules.h"

#include <algorithm>
#include <array>
#include <utility>

#include "rules/text.h"

namespace tobi {
namespace {

struct FieldKind {
  std::string_view key;
  std::string_view short_key;
  // In the order of the enum that the field sets, or false and then true.
  std::array<std::string_view, 3> values;
};

enum FieldIndex : std::uint8_t {
  kKoField,
  kScoringField,
  kTaxField,
  kSuicideField,
  kButtonField,
  kBonusField,
  kFriendlyPassField
};

constexpr std::array<FieldKind, 7> kFieldKinds{{
    {"ko", "ko", {"SIMPLE", "POSITIONAL", "SITUATIONAL"}},
    {"scoring", "score", {"TERRITORY", "AREA"}},
    // Territory rules tax the eyes of a seki, and area rules nothing: Tobi has no other pairing.
    {"tax", "tax", {"SEKI", "NONE"}},
    {"suicide", "sui", {"false", "true"}},
    {"hasButton", "button", {"false"}},
    {"whiteHandicapBonus", "whb", {"0", "N", "N-1"}},
    {"friendlyPassOk", "fpok", {"false", "true"}},
}};

// For each field, the index of its value.
using FieldChoices = std::array<int, kFieldKinds.size()>;

constexpr std::array<std::pair<std::string_view, std::string_view>, 4> kRulesThatTobiLacks{{
    {"stonescoring", "koSIMPLEscoreAREAtaxALLsui0fpok1"},
    {"ancientarea", "koSIMPLEscoreAREAtaxALLsui0fpok1"},
    {"ancientterritory", "koSIMPLEscoreTERRITORYtaxALLsui0"},
    {"agabutton", "koSITUATIONALscoreAREAsui0button1whbN-1fpok1"},
}};

FieldChoices choices_of(const Rules& rules) {
  return {static_cast<int>(rules.repetition),
          static_cast<int>(rules.counting),
          static_cast<int>(rules.counting),
          rules.allows_suicide ? 1 : 0,
          0,
          static_cast<int>(rules.compensation),
          rules.every_stone_alive ? 0 : 1};
}

Rules most_alike(const FieldChoices& choices) {
  const auto likeness = [&](const Rules& named) {
    const FieldChoices own = choices_of(named);
    // What changes the count weighs most.
    constexpr FieldChoices kWeights{1, 16, 0, 2, 0, 4, 8};
    int sum = 0;
    for (std::size_t field = 0; field < own.size(); ++field) {
      sum += own[field] == choices[field] ? kWeights[field] : 0;
    }
    return sum;
  };
  return *std::ranges::max_element(kRuleSets, {}, likeness);
}

Rules rules_of(FieldChoices choices) {
  if (static_cast<Counting>(choices[kScoringField]) == Counting::kTerritory) {
    choices[kFriendlyPassField] = 1;
  }
  Rules rules = most_alike(choices);
  rules.repetition = static_cast<Repetition>(choices[kKoField]);
  rules.compensation = static_cast<Compensation>(choices[kBonusField]);
  rules.allows_suicide = choices[kSuicideField] == 1;
  rules.every_stone_alive = choices[kFriendlyPassField] == 0;
  return rules;
}

bool is_switch(const FieldKind& kind) {
  return kind.values[0] == "false";
}

std::optional<int> find_choice(const FieldKind& kind, std::string_view value) {
  if (is_switch(kind) && (value == "0" || value == "1")) {
    value = value == "0" ? "false" : "true";
  }
  for (int choice = 0; choice < std::ssize(kind.values); ++choice) {
    if (!value.empty() && lower_case(kind.values[choice]) == lower_case(value)) {
      return choice;
    }
  }
  return std::nullopt;
}

// The longest key that the text starts with, if any.
std::string_view leading_key(std::string_view text) {
  std::string_view longest = text.starts_with("komi") ? "komi" : "";
  for (const FieldKind& kind : kFieldKinds) {
    for (const std::string_view key : {kind.key, kind.short_key}) {
      longest = text.starts_with(key) && key.size() > longest.size() ? key : longest;
    }
  }
  return longest;
}

std::string_view leading_value(std::string_view text) {
  for (const std::string_view word : {"true", "false"}) {
    if (text.starts_with(word)) {
      return word;
    }
  }
  return text.substr(0, text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.-"));
}

std::string without(std::string text, std::string_view characters) {
  std::erase_if(text, [&](char c) { return characters.find(c) != std::string_view::npos; });
  return text;
}

// Both forms are given without spaces.
std::optional<std::vector<RuleField>> short_form_fields(std::string_view text) {
  const std::string bare = without(std::string(text), "\":,");
  std::vector<RuleField> fields;
  for (std::string_view rest = bare; !rest.empty();) {
    const std::string_view key = leading_key(rest);
    const std::string_view value = leading_value(rest.substr(key.size()));
    if (key.empty() || value.empty()) {
      return std::nullopt;
    }
    fields.push_back({std::string(key), std::string(value)});
    rest.remove_prefix(key.size() + value.size());
  }
  return fields.empty() ? std::nullopt : std::optional(fields);
}

// The object is flat and its values are words, so the library need not bring a JSON parser along.
std::optional<std::vector<RuleField>> json_fields(std::string_view text) {
  if (!text.ends_with('}') || text.find_first_of("{}[]", 1) != text.size() - 1) {
    return std::nullopt;
  }
  std::vector<RuleField> fields;
  for (std::string_view rest = text.substr(1, text.size() - 2); !rest.empty();) {
    const std::string member = without(std::string(rest.substr(0, rest.find(','))), "\"");
    const std::size_t colon = member.find(':');
    if (colon == std::string::npos) {
      return std::nullopt;
    }
    fields.push_back({member.substr(0, colon), member.substr(colon + 1)});
    rest.remove_prefix(std::min(rest.find(','), rest.size() - 1) + 1);
  }
  return fields;
}

// As in "Ing Goe" and "Japanese rules": the whole name, or else its first word.
std::optional<Rules> find_rules_by_words(const std::string& name) {
  const std::optional<Rules> rules = find_rules(name);
  return rules ? rules : find_rules(name.substr(0, name.find_first_of(" ,(")));
}

}  // namespace

KataRules read_rule_fields(const std::vector<RuleField>& fields) {
  KataRules result;
  FieldChoices choices = choices_of(kTrompTaylorRules);
  const RuleField* tax = nullptr;
  for (const RuleField& field : fields) {
    const auto kind = std::ranges::find_if(kFieldKinds, [&](const FieldKind& known) {
      return field.key == known.key || field.key == known.short_key;
    });
    if (kind == kFieldKinds.end()) {
      result.unknown_keys.push_back(field.key);
    } else if (const std::optional<int> choice = find_choice(*kind, field.value)) {
      choices[kind - kFieldKinds.begin()] = *choice;
      tax = kind == kFieldKinds.begin() + kTaxField ? &field : tax;
    } else {
      result.unsupported.push_back(field);
    }
  }
  if (tax != nullptr && choices[kTaxField] != choices[kScoringField]) {
    result.unsupported.push_back(*tax);
  }
  result.rules = rules_of(choices);
  return result;
}

std::vector<RuleField> rule_fields(const Rules& rules) {
  std::vector<RuleField> fields;
  for (const int choice : choices_of(rules)) {
    const FieldKind& kind = kFieldKinds[fields.size()];
    fields.push_back({std::string(kind.key), std::string(kind.values[choice])});
  }
  return fields;
}

std::optional<KataRules> parse_rules(std::string_view text, RulesSource source) {
  constexpr std::size_t kLongest = 1000;
  if (text.size() > kLongest) {
    return std::nullopt;
  }
  const std::string name = without(lower_case(text), "-_ ");
  for (const auto& [known, short_form] : kRulesThatTobiLacks) {
    text = name == known ? short_form : text;
  }
  const std::string bare = without(std::string(text), " \t\r\n");
  if (auto fields = bare.starts_with('{') ? json_fields(bare) : short_form_fields(bare)) {
    if (source == RulesSource::kFile) {
      fields->insert(fields->begin(), {"friendlyPassOk", "true"});
    }
    return read_rule_fields(*fields);
  }
  std::optional<Rules> rules = find_rules_by_words(without(std::string(text), "/"));
  if (rules && name == "chinese" && source == RulesSource::kKataGoClient) {
    rules->repetition = Repetition::kSimpleKo;
  }
  return rules ? std::optional(KataRules{*rules, {}, {}}) : std::nullopt;
}

std::string kata_rules_text(const Rules& rules) {
  const FieldChoices choices = choices_of(rules);
  std::string text;
  for (std::size_t field = 0; field < choices.size(); ++field) {
    const FieldKind& kind = kFieldKinds[field];
    if (field != kButtonField) {
      text += kind.short_key;
      text += is_switch(kind) ? std::to_string(choices[field])
                              : std::string(kind.values[choices[field]]);
    }
  }
  return text;
}

}  // namespace tobi
