#pragma once

#include <string>

// Both come from the tables of settings, flags and commands, so they cannot fall behind.

namespace tobi {

// For `tobi --help`.
std::string program_help();

// In roff, for section 1.
std::string man_page();

}  // namespace tobi
