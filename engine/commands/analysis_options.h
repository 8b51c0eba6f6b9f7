#pragma once

#include <optional>
#include <vector>

#include "engine/commands/analysis_text.h"
#include "gtp/arguments.h"

namespace tobi {

struct AnalysisOptions {
  Color color = Color::kBlack;
  std::optional<double> interval_seconds;
  std::vector<MoveFilter> filters;
  AnalysisStyle style;
};

// Reads "[COLOR] [CENTISECONDS] [KEY VALUE]...", or throws a gtp::Failure.
AnalysisOptions read_analysis_options(gtp::Arguments& arguments, const Game& game, Dialect dialect);

}  // namespace tobi
