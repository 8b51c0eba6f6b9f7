#pragma once

#include <optional>
#include <string>

#include "rules/sgf_scanner.h"
#include "rules/sgf_tree.h"

namespace tobi {

inline constexpr std::size_t kMaxSgfFileBytes = std::size_t{1} << 30;
// Nodes, values and variations of one game, together. Nesting has no other limit.
inline constexpr std::size_t kMaxSgfGameParts = 5'000'000;

// Reads a collection one game at a time. Everything here throws SgfError.
class SgfReader {
 public:
  // `bytes` are a file's, in any encoding.
  explicit SgfReader(std::string bytes);

  // The next game, or nothing after the last. Text with no game at all is an error. After an
  // error, reading goes on with the next game that starts a line.
  std::optional<SgfTree> next();

 private:
  SgfScanner scanner_;
  bool has_started_ = false;
  bool has_failed_ = false;
};

// A whole file's bytes. Messages leave out the path, which the caller knows.
std::string read_sgf_file(const std::string& path);

// The first game of a collection.
SgfTree parse_sgf(std::string bytes);

}  // namespace tobi
