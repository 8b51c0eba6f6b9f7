#include "engine/analysis/analysis_command.h"

#include "engine/analysis/analysis_server.h"
#include "engine/analysis/query_reader.h"
#include "engine/cli/flags.h"
#include "engine/cli/kata_config.h"
#include "engine/cli/version.h"
#include "engine/player/move_limits.h"
#include "engine/text/values.h"

namespace tobi {
namespace {

struct AnalysisFlags {
  Settings settings;
  KataConfig config;
  std::optional<int> analysis_threads;
  bool quits_without_waiting = false;
  bool wants_help = false;
};

constexpr int kMostKataThreads = 16384;

std::vector<Flag> analysis_flags(AnalysisFlags& chosen) {
  Settings& settings = chosen.settings;
  std::vector<Flag> flags = chosen.config.flags();
  flags.insert(
      flags.begin(),
      {setting_flag("playouts", settings, "Visits for a query without maxVisits (default: 500)"),
       setting_flag("seconds", settings, "Time for a query without maxTime (default: no limit)"),
       setting_flag("threads", settings),
       setting_flag("memory", settings, "Stay within MB megabytes (default: 256)"),
       setting_flag("seed", settings, "With one thread, answers repeat (default: random)"),
       switch_flag("quit-without-waiting", "At the end of the input, drop what is unanswered",
                   chosen.quits_without_waiting),
       {"analysis-threads", "N", "As KataGo's numAnalysisThreads", [&](const std::string& count) {
          chosen.analysis_threads = read_number(count, 1, kMostKataThreads);
        }}});
  flags.push_back(help_flag(chosen.wants_help));
  return flags;
}

// Tobi's own flags come before KataGo's keys.
AnalysisSettings settings_for(const AnalysisFlags& chosen, std::ostream& errors) {
  AnalysisSettings settings;
  std::optional<int> positions = chosen.analysis_threads;
  std::optional<int> threads_for_each;
  chosen.config.apply(
      [&](const std::string& key, const std::string& value) {
        if (key == "numAnalysisThreads") {
          positions = positions.value_or(read_number(value, 1, kMostKataThreads));
        } else if (key == "numSearchThreads" || key == "numSearchThreadsPerAnalysisThread") {
          threads_for_each = read_number(value, 1, kMostKataThreads);
        } else {
          return set_query_parameter(settings.defaults, key, value);
        }
        return true;
      },
      errors);
  settings.search = chosen.settings.search;
  if (settings.search.threads == 0) {
    settings.search.threads = positions || threads_for_each
                                  ? positions.value_or(1) * threads_for_each.value_or(1)
                                  : default_settings().search.threads;
  }
  settings.search = within_cores(settings.search);
  settings.defaults.visits = chosen.settings.playouts.value_or(settings.defaults.visits);
  settings.defaults.seconds =
      chosen.settings.seconds ? chosen.settings.seconds : settings.defaults.seconds;
  settings.quits_without_waiting = chosen.quits_without_waiting;
  settings.name_ignored = [&errors](const std::string& key) { name_ignored_keys({key}, errors); };
  return settings;
}

}  // namespace

void run_analysis(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out,
                  std::ostream& errors) {
  AnalysisFlags chosen;
  chosen.settings = default_settings();
  chosen.settings.search.threads = 0;  // Until a flag sets them.
  const std::vector<Flag> flags = analysis_flags(chosen);
  read_command_line(with_two_dashes(arguments, flags), flags);
  if (chosen.wants_help) {
    out << help_text(analysis_usage());
    return;
  }
  const AnalysisSettings settings = settings_for(chosen, errors);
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
