#include "engine/cli/flags.h"

#include "engine/text/text.h"

namespace tobi {
namespace {

std::vector<Flag> engine_flags(EngineFlags& chosen) {
  std::vector<Flag> flags;
  for (const Setting& setting : all_settings()) {
    flags.push_back(setting_flag(setting.name, chosen.settings));
  }
  const auto take_mode = [](const std::string& mode) {
    if (mode != "gtp") {
      throw std::invalid_argument("gtp");
    }
  };
  const auto take_name = [&](const std::string& name) {
    if (name.find_first_not_of(' ') == std::string::npos || printable(name) != name) {
      throw std::invalid_argument("one line of text");
    }
    chosen.name = name;
  };
  flags.insert(
      flags.end(),
      {{"name", "TEXT", "Answer 'name' with TEXT. Lizzie shows scores only for KataGo", take_name},
       {"log", "FILE", "Append the conversation to FILE",
        [&](const std::string& file) { chosen.log_file = file; }},
       switch_flag("quiet", "Do not greet a person at a terminal", chosen.is_quiet),
       {"mode", "gtp", "Accepted as GNU Go's; GTP is the default", take_mode},
       {"gtp", "", "The same", [](const std::string&) {}},
       help_flag(chosen.wants_help),
       switch_flag("man-page", "Print the man page", chosen.wants_man_page),
       switch_flag("version", "Show the version", chosen.wants_version)});
  return flags;
}

}  // namespace

Flag setting_flag(std::string_view name, Settings& settings, std::string_view summary) {
  const Setting& setting = find_setting(name);
  return {std::string(name), setting.value_name,
          std::string(summary.empty() ? setting.summary : summary),
          [&setting, &settings](const std::string& value) { setting.set(settings, value); }};
}

EngineFlags parse_engine_flags(const std::vector<std::string>& arguments) {
  EngineFlags flags;
  flags.settings = default_settings();
  read_command_line(arguments, engine_flags(flags));
  return flags;
}

Usage engine_usage() {
  EngineFlags unused;
  return {"tobi [FLAGS]",
          "Plays Go for a program that speaks GTP on stdin and stdout, such as Sabaki or GoGui.\n"
          "The command 'help' lists the others.",
          engine_flags(unused)};
}

}  // namespace tobi
