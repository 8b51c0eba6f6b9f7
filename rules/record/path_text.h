#pragma once

#include <filesystem>
#include <string>
#include <string_view>

// Our text is UTF-8. On Windows, a path takes a plain string to be in a legacy code page instead.

namespace tobi {

inline std::filesystem::path to_path(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

inline std::string path_text(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace tobi
