#pragma once

#include <istream>
#include <ostream>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"

namespace tobi {

// `tobi analysis`. Takes the words after "analysis", and throws UsageError.
void run_analysis(const std::vector<std::string>& arguments, std::istream& in, std::ostream& out,
                  std::ostream& errors);

Usage analysis_usage();

}  // namespace tobi
