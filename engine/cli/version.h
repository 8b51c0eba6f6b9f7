#pragma once

#include <string_view>

namespace tobi {

// Lizzie takes the second field for Leela Zero's, and needs an integer of at least 15 there.
inline constexpr std::string_view kVersion = TOBI_VERSION;

}  // namespace tobi
