#include "engine/system/save_file.h"

#include <cerrno>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string>
#include <system_error>

#include "engine/system/system.h"

namespace tobi {
namespace {

namespace fs = std::filesystem;

std::error_code write_file(const fs::path& path, std::string_view content) {
  errno = EIO;  // For a failure that sets none.
  std::ofstream file(path, std::ios::binary);
  if (file) {
    file << content;
    file.close();
  }
  return file && flush_to_disk(path) ? std::error_code()
                                     : std::error_code(errno, std::generic_category());
}

}  // namespace

void save_file(const fs::path& path, std::string_view content) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) {
    throw std::runtime_error("not a regular file");
  }
  if (fs::exists(old) && !std::ofstream(path, std::ios::app)) {
    throw std::runtime_error("the file is not writable");
  }
  // A link keeps pointing at the file.
  const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
  const fs::path draft = target.parent_path() / (".tobi-" + std::to_string(std::random_device()()));
  std::error_code error = write_file(draft, content);
  if (!error) {
    if (fs::exists(old)) {
      fs::permissions(draft, old.permissions(), ignored);
    }
    fs::rename(draft, target, error);
  }
  if (error) {
    fs::remove(draft, ignored);
    throw std::runtime_error(error.message());
  }
}

}  // namespace tobi
