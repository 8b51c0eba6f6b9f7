#include <array>
#include <cerrno>
#include <ctime>
#include <system_error>
#include <utility>

#include "engine/system/descriptor.h"
#include "engine/system/system.h"
#include "rules/record/path_text.h"

namespace tobi {

std::optional<std::filesystem::path> data_folder(
    const std::function<std::string(const char*)>& variable) {
  if (const std::filesystem::path base = to_path(variable("XDG_DATA_HOME")); base.is_absolute()) {
    return base / "tobi";
  }
  if (const std::filesystem::path base = to_path(variable("LOCALAPPDATA"));
      base.is_absolute() && has_local_app_data()) {
    return base / "tobi";
  }
  if (const std::filesystem::path home = to_path(variable("HOME")); home.is_absolute()) {
    return home / ".local/share/tobi";
  }
  return std::nullopt;
}

void create_private_folders(const std::filesystem::path& folder) {
  std::filesystem::path path = folder.root_path();
  for (const std::filesystem::path& part : folder.relative_path()) {
    path /= part;
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored) || create_private_folder(path)) {
      continue;
    }
    // Another program may have made it meanwhile.
    if (const int cause = errno; !std::filesystem::is_directory(path, ignored)) {
      throw std::system_error(cause == EEXIST ? ENOTDIR : cause, std::generic_category());
    }
  }
}

std::string local_time(const char* format) {
  const std::time_t now = std::time(nullptr);
  std::array<char, 64> text{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): only the main thread asks.
  return {text.data(), std::strftime(text.data(), text.size(), format, std::localtime(&now))};
}

std::filesystem::path create_numbered_file(const std::filesystem::path& start, std::string_view end,
                                           std::uint32_t number) {
  for (;; ++number) {
    std::filesystem::path file = start;
    file += std::to_string(number).append(end);
    if (const int descriptor = open_to_write(file, Creation::kOnlyNew); descriptor >= 0) {
      close_descriptor(descriptor);
      return file;
    }
    if (errno != EEXIST) {
      throw std::system_error(errno, std::generic_category());
    }
  }
}

bool flush_to_disk(const std::filesystem::path& file) {
  const int descriptor = open_to_write(file, Creation::kNever);
  if (descriptor < 0) {
    return false;
  }
  const bool is_flushed = synchronise_descriptor(descriptor);
  return close_descriptor(descriptor) && is_flushed;
}

FileLock::FileLock(const std::filesystem::path& file, Wait wait)
    : descriptor_(open_to_write(file, Creation::kIfMissing)) {
  if (descriptor_ < 0) {
    throw std::system_error(errno, std::generic_category());
  }
  is_held_ = lock_descriptor(descriptor_, wait == Wait::kYes);
}

FileLock::FileLock(FileLock&& other) noexcept
    : descriptor_(std::exchange(other.descriptor_, -1)),
      is_held_(std::exchange(other.is_held_, false)) {}

FileLock::~FileLock() {
  if (descriptor_ >= 0) {
    close_descriptor(descriptor_);
  }
}

}  // namespace tobi
