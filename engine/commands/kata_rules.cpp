#include "engine/commands/kata_rules.h"

#include <initializer_list>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <utility>

#include "gtp/failure.h"
#include "rules/ascii.h"

namespace tobi {
namespace {

using Json = nlohmann::ordered_json;

// Leaves `target` alone when the key is absent.
template <typename Value>
void read(const Json& object, const std::string& key, Value& target,
          std::initializer_list<std::pair<std::string_view, Value>> choices) {
  const auto field = object.find(key);
  if (field == object.end()) {
    return;
  }
  const std::string text = field->is_string()       ? field->get<std::string>()
                           : field->is_structured() ? field->type_name()
                                                    : field->dump();
  for (const auto& [name, value] : choices) {
    if (name == lower_case(text)) {
      target = value;
      return;
    }
  }
  throw std::invalid_argument("unsupported rules: " + key + " is " + gtp::quote(text));
}

}  // namespace

Rules parse_kata_rules(std::string_view json) {
  const Json object = Json::parse(json, nullptr, /*allow_exceptions=*/false);
  if (!object.is_object()) {
    throw std::invalid_argument("syntax error: the rules are not a JSON object");
  }
  Rules rules = kChineseRules;
  read(object, "scoring", rules, {{"area", kChineseRules}, {"territory", kJapaneseRules}});
  read(object, "ko", rules.repetition,
       {{"simple", Repetition::kSimpleKo},
        {"positional", Repetition::kPositionalSuperko},
        {"situational", Repetition::kSituationalSuperko}});
  read(object, "suicide", rules.allows_suicide, {{"true", true}, {"false", false}});
  read(object, "whiteHandicapBonus", rules.compensation,
       {{"0", Compensation::kNone},
        {"n", Compensation::kEveryStone},
        {"n-1", Compensation::kEveryStoneButOne}});
  // Only the usual forms of these two are played.
  bool is_usual = true;
  read(object, "hasButton", is_usual, {{"false", true}});
  read(object, "tax", is_usual, {{rules.counting == Counting::kArea ? "none" : "seki", true}});
  if (rules.counting == Counting::kArea) {
    read(object, "friendlyPassOk", rules.every_stone_alive, {{"true", false}, {"false", true}});
  }
  return rules;
}

}  // namespace tobi
