#pragma once

#include <istream>
#include <ostream>

#include "engine/analysis/query.h"
#include "engine/flags/flags.h"

namespace tobi {

struct AnalysisSettings {
  SearchSettings search;
  Query defaults;
  bool quits_without_waiting = false;  // At the end of the input.
  Clock clock = steady_seconds;        // Called from several threads.
  // Told once of each key of overrideSettings that would change KataGo's answer.
  std::function<void(const std::string&)> name_ignored = [](const std::string&) {};
};

// Speaks KataGo's JSON analysis protocol until the input has ended and all is answered, or until a
// write fails.
void serve_analysis(const AnalysisSettings& settings, std::istream& in, std::ostream& out);

// `tobi analysis`.
std::unique_ptr<Subcommand> make_analysis_command();

}  // namespace tobi
