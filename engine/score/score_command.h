#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"

namespace tobi {

// Runs `tobi score` with the arguments after "score". Returns the exit status: 0, 1 if a file or
// game could not be read, or 2 for bad arguments.
int run_score(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err);

Usage score_usage();

}  // namespace tobi
