#include <array>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "rules/kata_rules.h"

namespace tobi {
namespace {

using Json = nlohmann::ordered_json;

KataRules playable(KataRules described) {
  if (!described.unsupported.empty()) {
    const RuleField& field = described.unsupported.front();
    throw std::invalid_argument("unsupported rules: " + field.key + " is " + quote(field.value));
  }
  return described;
}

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
  const std::optional<KataRules> parsed = parse_rules(text, RulesSource::kKataGoClient);
  if (!parsed) {
    throw SyntaxError(text, kRulesExpected);
  }
  const KataRules described = playable(*parsed);
  for (const std::string& key : described.unknown_keys) {
    session.note("the rules have no key " + quote(key) + ", so it is ignored");
  }
  session.choose_rules(described.rules);
  return "";
}

std::string kata_set_rule(Session& session, gtp::Call& call) {
  std::vector<RuleField> fields = rule_fields(session.game().rules());
  // The tax follows the scoring, which could not be changed alone otherwise.
  std::erase_if(fields, [](const RuleField& field) { return field.key == "tax"; });
  const std::string& key = call.arguments.word();
  fields.push_back({key, call.arguments.word()});
  const KataRules described = playable(read_rule_fields(fields));
  if (!described.unknown_keys.empty()) {
    throw gtp::Failure("the rules have no key " + quote(key));
  }
  session.choose_rules(described.rules);
  return "";
}

std::string kata_get_rules(Session& session, gtp::Call&) {
  Json object;
  for (const auto& [key, value] : rule_fields(session.game().rules())) {
    object[key] = value == "true" || value == "false" ? Json(value == "true") : Json(value);
  }
  return object.dump();
}

}  // namespace

std::span<const SessionCommand> rules_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"kgs-rules", "NAME", "Set the rules", kgs_rules},
      {"kata-set-rules", "RULES...", "Set the rules, by name or in KataGo's JSON", kata_set_rules},
      {"kata-set-rule", "KEY VALUE", "Change one field of the rules", kata_set_rule},
      {"kata-get-rules", "", "The rules, in KataGo's JSON", kata_get_rules},
  });
  return kCommands;
}

}  // namespace tobi
