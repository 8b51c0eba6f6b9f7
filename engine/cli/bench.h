#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"

namespace tobi {

// `tobi bench`, given the words after it. Throws UsageError.
void run_bench(const std::vector<std::string>& arguments, std::ostream& out);

Usage bench_usage();

}  // namespace tobi
