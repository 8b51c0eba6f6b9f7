#include <array>

#include "engine/commands/commands.h"
#include "engine/commands/kata_rules.h"
#include "rules/ascii.h"

namespace tobi {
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
