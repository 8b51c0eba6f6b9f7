#pragma once

#include <cstddef>
#include <string>

namespace tobi {

inline constexpr std::size_t kMaxSgfFileBytes = std::size_t{1} << 30;

// A whole file's bytes. Throws SgfError, whose message leaves out the path.
std::string read_sgf_file(const std::string& path, std::size_t most_bytes = kMaxSgfFileBytes);

// The same for a name on a command line, where "-" is standard input.
std::string read_sgf_argument(const std::string& name);

}  // namespace tobi
