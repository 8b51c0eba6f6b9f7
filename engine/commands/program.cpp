#include <array>

#include "engine/commands/commands.h"
#include "engine/core/text/text.h"
#include "engine/core/text/values.h"
#include "engine/system/system.h"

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

std::string get_parameter(Session& session, gtp::Call& call) {
  return session.kata_parameters.get(call.arguments.word(), session.player.settings());
}

std::string set_parameter(Session& session, gtp::Call& call) {
  const std::string& name = call.arguments.word();
  // LizGoban takes a profile away so.
  const std::string value =
      call.arguments.empty() && name == "humanSLProfile" ? "" : call.arguments.word();
  KataParameters parameters = session.kata_parameters;
  Settings changed = session.player.settings();
  const bool takes_effect =
      naming_value(name, value, [&] { return parameters.set(name, value, changed); });
  session.player.configure(changed);
  session.kata_parameters = parameters;
  if (!takes_effect) {
    session.note(name + " has no effect on Tobi's search");
  }
  return "";
}

std::string clear_cache(Session& session, gtp::Call&) {
  session.player.clear_cache();
  return "";
}

// Like any other line, it has already ended an analysis.
std::string stop_thinking(Session& session, gtp::Call&) {
  session.player.stop_pondering();
  return "";
}

}  // namespace

std::span<const SessionCommand> program_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"name", "", "The engine's name", [](Session& session, gtp::Call&) { return session.name; }},
      {"version", "", "The engine's version",
       [](Session&, gtp::Call&) { return std::string(kVersion); }},
      {"cputime", "", "The CPU seconds used so far, on all threads",
       [](Session&, gtp::Call&) { return fixed_text(cpu_seconds(), 3); }},
      {"tobi-settings", "[NAME VALUE]", "List the settings, or change one", settings},
      {"kata-list-params", "", "The parameters that go by KataGo's names",
       [](Session&, gtp::Call&) { return KataParameters::names(); }},
      {"kata-get-param", "PARAMETER", "One of those parameters", get_parameter},
      {"kata-set-param", "PARAMETER [VALUE]", "Change one of those parameters", set_parameter},
      {"clear_cache", "", "Forget the search tree and the network's cache", clear_cache},
      {"stop", "", "Stop analysing or pondering", stop_thinking},
  });
  return kCommands;
}

}  // namespace tobi
