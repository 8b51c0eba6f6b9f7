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
  Settings settings = session.player.settings();
  settings.rules = session.game().rules();  // A file may have brought its own.
  std::string text;
  for (const Setting& setting : all_settings()) {
    const std::string type = setting.is_switch()          ? "bool"
                             : setting.choices != nullptr ? "list/" + setting.choices("/")
                                                          : "string";
    text += "[" + type + "] " + std::string(setting.name) + " " + setting.get(settings) + "\n";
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
  session.player.configure(changed);
  if (name == kRulesSetting) {
    session.choose_rules(changed.rules);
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
