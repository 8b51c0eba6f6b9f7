#include "engine/flags.h"

#include "engine/values.h"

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
  flags.insert(flags.end(),
               {{"log", "FILE", "Append the conversation to FILE",
                 [&](const std::string& file) { chosen.log_file = file; }},
                switch_flag("quiet", "Do not greet a person at a terminal", chosen.is_quiet),
                {"mode", "gtp", "Accepted as GNU Go's; GTP is the default", take_mode},
                {"gtp", "", "The same", [](const std::string&) {}},
                help_flag(chosen.wants_help),
                switch_flag("version", "Show the version", chosen.wants_version)});
  return flags;
}

std::vector<Flag> bench_flags(BenchFlags& chosen, Settings& settings) {
  return {setting_flag("seconds", settings, "Run each measurement for S seconds (default: 1)"),
          setting_flag("threads", settings, "Search on N threads (default: 1)"),
          {"size", "N", "Measure only this board size (default: 9, 13 and 19)",
           [&](const std::string& size) { chosen.sizes = {read_number(size, 1, kMaxBoardSize)}; }},
          switch_flag("json", "Print JSON", chosen.wants_json),
          help_flag(chosen.wants_help)};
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

BenchFlags parse_bench_flags(const std::vector<std::string>& arguments) {
  BenchFlags flags;
  Settings settings;
  read_command_line(arguments, bench_flags(flags, settings));
  flags.seconds = settings.seconds.value_or(flags.seconds);
  flags.threads = settings.search.threads;
  return flags;
}

std::string engine_help() {
  EngineFlags unused;
  return help_text(
      "Tobi plays Go. Attach it to a program that speaks GTP, such as Sabaki or GoGui.\n\n"
      "Usage:\n"
      "  tobi [FLAGS]          Speak GTP on stdin and stdout; 'help' lists the commands\n"
      "  tobi play             Play a game in this terminal\n"
      "  tobi review FILE      Find a game's costliest moves\n"
      "  tobi score FILE...    Count finished games\n"
      "  tobi bench            Measure the engine's speed\n",
      engine_flags(unused));
}

std::string bench_help() {
  BenchFlags unused;
  Settings settings;
  return help_text(
      "Usage: tobi bench [FLAGS]\n\n"
      "Measures uniform playouts, policy playouts, the search without the network and guided by\n"
      "it, and the network alone.\n",
      bench_flags(unused, settings));
}

}  // namespace tobi
