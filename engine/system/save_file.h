#pragma once

#include <filesystem>
#include <string_view>

namespace tobi {

// Replaces a file only once its new content is written in full. Throws std::runtime_error with the
// cause; the message leaves out the path, which the caller knows.
void save_file(const std::filesystem::path& path, std::string_view content);

// Removes what `save_file` had begun to write here in programs that were killed.
void remove_abandoned_drafts(const std::filesystem::path& folder);

}  // namespace tobi
