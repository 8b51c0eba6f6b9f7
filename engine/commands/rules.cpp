#include "engine/commands/rules.h"

#include <array>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <utility>

#include "engine/commands/commands.h"
#include "gtp/failure.h"
#include "rules/ascii.h"

namespace tobi {
namespace {

using Json = nlohmann::ordered_json;

// Leaves `target` alone when the key is absent.
template <typename Value>
void read_field(const Json& object, const std::string& key, Value& target,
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

// Reads KataGo's JSON form of a rule set. What it leaves out is as in the Chinese or the Japanese
// rules, by its scoring. Throws std::invalid_argument on what Tobi cannot play.
Rules parse_kata_rules(std::string_view json) {
  const Json object = Json::parse(json, nullptr, /*allow_exceptions=*/false);
  if (!object.is_object()) {
    throw std::invalid_argument("syntax error: the rules are not a JSON object");
  }
  Rules rules = kChineseRules;
  read_field(object, "scoring", rules, {{"area", kChineseRules}, {"territory", kJapaneseRules}});
  read_field(object, "ko", rules.repetition,
             {{"simple", Repetition::kSimpleKo},
              {"positional", Repetition::kPositionalSuperko},
              {"situational", Repetition::kSituationalSuperko}});
  read_field(object, "suicide", rules.allows_suicide, {{"true", true}, {"false", false}});
  read_field(object, "whiteHandicapBonus", rules.compensation,
             {{"0", Compensation::kNone},
              {"n", Compensation::kEveryStone},
              {"n-1", Compensation::kEveryStoneButOne}});
  // Only the usual forms of these two are played.
  bool is_usual = true;
  read_field(object, "hasButton", is_usual, {{"false", true}});
  read_field(object, "tax", is_usual,
             {{rules.counting == Counting::kArea ? "none" : "seki", true}});
  if (rules.counting == Counting::kArea) {
    read_field(object, "friendlyPassOk", rules.every_stone_alive,
               {{"true", false}, {"false", true}});
  }
  return rules;
}

namespace {

Rules named_rules(std::string_view name) {
  Settings settings;
  change_setting(settings, "rules", name);
  return settings.default_rules;
}

std::string kgs_rules(Session& session, gtp::Call& call) {
  session.choose_rules(named_rules(call.arguments.word()));
  return "";
}

std::string kata_set_rules(Session& session, gtp::Call& call) {
  const std::string& text = call.arguments.text();
  Rules rules = text.starts_with('{') ? parse_kata_rules(text) : named_rules(text);
  if (lower_case(text) == "chinese") {
    // In this dialect, the servers' superko is "chinese-ogs" or "chinese-kgs".
    rules.repetition = Repetition::kSimpleKo;
  }
  session.choose_rules(rules);
  return "";
}

}  // namespace

std::span<const SessionCommand> rules_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"kgs-rules", "NAME", "Set the rules", kgs_rules},
      {"kata-set-rules", "RULES...", "Set the rules, by name or in KataGo's JSON", kata_set_rules},
  });
  return kCommands;
}

}  // namespace tobi
