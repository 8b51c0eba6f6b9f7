#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tobi {

// The columns that UTF-8 text takes on a terminal, one for each character and none for its colours.
int shown_width(std::string_view text);

// Breaks one line at its spaces, and keeps its indentation. A coloured span stays whole, and so
// does a word that is too long, such as a path. Parts that wider gaps set apart stay whole if they
// can.
std::vector<std::string> wrapped(std::string_view line, int columns);

}  // namespace tobi
