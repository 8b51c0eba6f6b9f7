#include "engine/cli/flags.h"

#include "engine/text/values.h"
#include "rules/kata_rules.h"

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
  std::ranges::move(chosen.config.flags(), std::back_inserter(flags));
  return flags;
}

bool set_engine_parameter(EngineFlags& chosen, const std::string& key, const std::string& value) {
  if (key == "rules") {
    const std::optional<KataRules> described = parse_rules(value, RulesSource::kKataGoClient);
    if (!described) {
      throw std::invalid_argument(std::string(kRulesExpected));
    }
    chosen.settings.default_rules = described->rules;
    return described->unsupported.empty() && described->unknown_keys.empty();
  }
  if (key == "lagBuffer") {
    find_setting("lag").set(chosen.settings, value);
    return true;
  }
  if (key == "reportAnalysisWinratesAs") {
    chosen.kata_parameters.viewpoint = read_viewpoint(value);
    return true;
  }
  return KataParameters::has(key) && chosen.kata_parameters.set(key, value, chosen.settings);
}

}  // namespace

Flag setting_flag(std::string_view name, Settings& settings, std::string_view summary) {
  const Setting& setting = find_setting(name);
  return {std::string(name), setting.value_name,
          std::string(summary.empty() ? setting.summary : summary),
          [&setting, &settings](const std::string& value) { setting.set(settings, value); }};
}

EngineFlags parse_engine_flags(std::vector<std::string> arguments, std::ostream& errors) {
  EngineFlags chosen;
  chosen.settings = default_settings();
  const std::vector<Flag> flags = engine_flags(chosen);
  if (!arguments.empty() && arguments.front() == "gtp") {
    chosen.is_in_katagos_place = true;
    arguments = with_two_dashes({arguments.begin() + 1, arguments.end()}, flags);
  }
  read_command_line(arguments, flags);
  chosen.config.apply(std::bind_front(set_engine_parameter, std::ref(chosen)), errors);
  if (chosen.config.names_model()) {
    // Lizzie shows scores only under such a name, and sends moves that KataGo lets pass.
    chosen.name = chosen.name.value_or("KataGo-compatible Tobi");
    chosen.settings.is_lenient = true;
  }
  // Again, since Tobi's own flags come before KataGo's keys.
  read_command_line(arguments, flags);
  return chosen;
}

Usage engine_usage() {
  EngineFlags unused;
  return {"tobi [gtp] [FLAGS]",
          "Plays Go for a program that speaks GTP on stdin and stdout, such as Sabaki or GoGui.\n"
          "The command 'help' lists the others.",
          engine_flags(unused)};
}

}  // namespace tobi
