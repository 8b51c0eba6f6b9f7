#pragma once

#include <optional>
#include <string>

namespace tobi {

// The system's conversion, or nothing if it does not know `charset`, a name in lower case. What the
// charset cannot explain becomes U+FFFD, or bytes that are not UTF-8.
std::optional<std::string> convert_to_utf8(std::string bytes, const std::string& charset);

}  // namespace tobi
