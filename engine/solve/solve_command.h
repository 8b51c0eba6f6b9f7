#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"

namespace tobi {

// `tobi solve`, given the words after "solve". Returns the exit status, or throws UsageError.
int run_solve(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err);

Usage solve_usage();

}  // namespace tobi
