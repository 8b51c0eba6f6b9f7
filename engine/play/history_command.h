#pragma once

#include <filesystem>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"

namespace tobi {

// `tobi history`, given the words after it and the folder of `tobi play`. Trouble with a file is
// told on `err`. Throws UsageError.
void run_history(const std::vector<std::string>& arguments,
                 const std::optional<std::filesystem::path>& folder, std::ostream& out,
                 std::ostream& err);

Usage history_usage();

}  // namespace tobi
