#include "engine/analysis/analysis_command.h"

#include <algorithm>

#include "engine/analysis/analysis_server.h"
#include "engine/cli/flags.h"
#include "engine/cli/version.h"
#include "engine/player/move_limits.h"

namespace tobi {
namespace {

struct AnalysisFlags {
  Settings settings;
  bool quits_without_waiting = false;
  bool wants_help = false;
};

std::vector<Flag> analysis_flags(AnalysisFlags& chosen) {
  const auto ignored = [](const char* name, std::string_view value_name) {
    return Flag{name, value_name, "KataGo's; ignored", [](const std::string&) {}};
  };
  Settings& settings = chosen.settings;
  return {setting_flag("playouts", settings, "Visits for a query without maxVisits (default: 500)"),
          setting_flag("seconds", settings, "Time for a query without maxTime (default: no limit)"),
          setting_flag("threads", settings),
          setting_flag("memory", settings, "Stay within MB megabytes (default: 256)"),
          setting_flag("seed", settings, "With one thread, answers repeat (default: random)"),
          switch_flag("quit-without-waiting", "At the end of the input, drop what is unanswered",
                      chosen.quits_without_waiting),
          ignored("config", "FILE"),
          ignored("model", "FILE"),
          ignored("human-model", "FILE"),
          ignored("override-config", "TEXT"),
          ignored("analysis-threads", "N"),
          help_flag(chosen.wants_help)};
}

// KataGo's flags have one dash.
std::vector<std::string> with_two_dashes(std::vector<std::string> arguments,
                                         const std::vector<Flag>& flags) {
  for (std::string& word : arguments) {
    if (std::ranges::any_of(flags, [&](const Flag& flag) {
          return word.substr(0, word.find('=')) == '-' + flag.name.substr(0, flag.name.find(','));
        })) {
      word.insert(0, 1, '-');
    }
  }
  return arguments;
}

}  // namespace

void run_analysis(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out,
                  std::ostream& errors) {
  AnalysisFlags chosen{default_settings()};
  const std::vector<Flag> flags = analysis_flags(chosen);
  read_command_line(with_two_dashes(arguments, flags), flags);
  if (chosen.wants_help) {
    out << help_text(analysis_usage());
    return;
  }
  AnalysisSettings settings;
  settings.search = within_cores(chosen.settings.search);
  settings.defaults.visits = chosen.settings.playouts.value_or(settings.defaults.visits);
  settings.defaults.seconds = chosen.settings.seconds;
  settings.quits_without_waiting = chosen.quits_without_waiting;
  // KaTrain looks for "ready".
  errors << "Tobi " << kVersion << " is ready for analysis queries, one JSON object a line.\n"
         << std::flush;
  serve_analysis(settings, in, out);
}

Usage analysis_usage() {
  AnalysisFlags unused;
  return {"tobi analysis [FLAGS]",
          "Analyses for KaTrain, Ogatak or LizzieYzy, in KataGo's place. It speaks KataGo's JSON\n"
          "analysis protocol on stdin and stdout. A flag may have one dash.",
          analysis_flags(unused)};
}

}  // namespace tobi
