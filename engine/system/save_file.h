#pragma once

#include <filesystem>
#include <string_view>

namespace tobi {

// Replaces a file only once its new content is written in full. Throws std::runtime_error with the
// cause; the message leaves out the path, which the caller knows.
void save_file(const std::filesystem::path& path, std::string_view content);

}  // namespace tobi
