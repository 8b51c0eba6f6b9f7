#include <array>

#include "engine/cli/version.h"
#include "engine/commands/commands.h"
#include "engine/system/system.h"
#include "engine/text/text.h"

namespace tobi {
namespace {

constexpr std::string_view kRulesSetting = "rules";

// In the form of GoGui's parameter dialogs.
std::string list_settings(const Session& session) {
  std::string text;
  for (const Setting& setting : all_settings()) {
    const std::string type = setting.is_switch()          ? "bool"
                             : setting.choices != nullptr ? "list/" + setting.choices("/")
                                                          : "string";
    const std::string value = setting.name == kRulesSetting
                                  ? std::string(session.game().rules().name)
                                  : setting.get(session.player.settings());
    text.append("[" + type + "] ").append(setting.name).append(" " + value + "\n");
  }
  return text;
}

std::string settings(Session& session, gtp::Call& call) {
  if (call.arguments.empty()) {
    return list_settings(session);
  }
  const std::string& name = call.arguments.word();
  Settings changed = session.player.settings();
  change_setting(changed, name, call.arguments.word());
  if (name == kRulesSetting) {
    session.choose_rules(changed.default_rules);
  } else {
    session.player.configure(changed);
  }
  return "";
}

}  // namespace

std::span<const SessionCommand> program_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"name", "", "The engine's name", [](Session&, gtp::Call&) { return std::string("Tobi"); }},
      {"version", "", "The engine's version",
       [](Session&, gtp::Call&) { return std::string(kVersion); }},
      {"cputime", "", "The CPU seconds used so far, on all threads",
       [](Session&, gtp::Call&) { return fixed_text(cpu_seconds(), 3); }},
      {"tobi-settings", "[NAME VALUE]", "List the settings, or change one", settings},
  });
  return kCommands;
}

}  // namespace tobi
