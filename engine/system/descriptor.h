#pragma once

#include <cstdint>
#include <filesystem>

// What each system's file gives to common.cpp.

namespace tobi {

enum class Creation : std::uint8_t { kNever, kIfMissing, kOnlyNew };

// Keeps the file's content. Negative on failure, with errno set.
int open_to_write(const std::filesystem::path& file, Creation creation);

// Whether programs keep their data under LOCALAPPDATA here.
bool has_local_app_data();

// False on failure, with errno set.
bool create_private_folder(const std::filesystem::path& folder);

bool lock_descriptor(int descriptor, bool waits);
bool synchronise_descriptor(int descriptor);
bool close_descriptor(int descriptor);

}  // namespace tobi
