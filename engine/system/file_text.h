#pragma once

#include <string>
#include <string_view>

namespace tobi {

// Always valid UTF-8: what `charset` cannot explain becomes U+FFFD. For a name that the system does
// not know, the encoding is guessed.
std::string to_utf8(std::string_view text, std::string_view charset);

// One line of valid UTF-8 that cannot move a terminal's cursor, or reorder the text around it.
std::string printable(std::string_view text);

}  // namespace tobi
