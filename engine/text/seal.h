#pragma once

#include <string>
#include <string_view>

// A checksum inside a file that holds only Tobi's work. While it is right, nobody has added to the
// file, and Tobi may replace it.

namespace tobi {

inline constexpr std::string_view kBlankSeal = "tobi-seal-0000000000000000";

// Fills in the first blank seal of the text.
std::string sealed(std::string text);
bool has_unbroken_seal(const std::string& text);

}  // namespace tobi
