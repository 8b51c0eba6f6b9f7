#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"

namespace tobi {

// `tobi review`, given the words after it. Notes go to `err`, and so does the progress bar, which
// redraws itself if that is a terminal. Throws UsageError and std::runtime_error.
void run_review(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& err,
                bool is_err_a_terminal);

Usage review_usage();

}  // namespace tobi
