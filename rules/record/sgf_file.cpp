#include "rules/record/sgf_file.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <system_error>

#include "rules/record/path_text.h"
#include "rules/record/sgf_tree.h"

namespace tobi {
namespace {

[[noreturn]] void throw_system_error() {
  throw SgfError(std::generic_category().message(errno));
}

void check_size(std::uintmax_t bytes, std::size_t most) {
  if (bytes > most) {
    throw SgfError("the file is larger than " + std::to_string(most >> 20) + " MiB");
  }
}

std::string read_to_end(std::istream& file, std::size_t most) {
  std::string bytes;
  std::string block(std::size_t{1} << 16, '\0');
  while (const std::size_t count = file.read(block.data(), std::ssize(block)).gcount()) {
    check_size(bytes.size() + count, most);
    bytes.append(block, 0, count);
  }
  if (file.bad()) {
    throw_system_error();
  }
  return bytes;
}

}  // namespace

std::string read_sgf_file(const std::string& path, std::size_t most_bytes) {
  const std::filesystem::path location = to_path(path);
  std::ifstream file(location, std::ios::binary);
  if (!file) {
    throw_system_error();
  }
  std::error_code has_no_size;  // As a pipe has none.
  if (const std::uintmax_t size = std::filesystem::file_size(location, has_no_size); !has_no_size) {
    check_size(size, most_bytes);
  }
  return read_to_end(file, most_bytes);
}

std::string read_sgf_argument(const std::string& name) {
  return name == "-" ? read_to_end(std::cin, kMaxSgfFileBytes) : read_sgf_file(name);
}

}  // namespace tobi
