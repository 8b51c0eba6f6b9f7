#pragma once

#include <optional>
#include <string>

#include "rules/record/sgf_scanner.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// Nodes, values and brackets of one game, together.
inline constexpr std::size_t kMaxSgfGameParts = 5'000'000;
inline constexpr std::size_t kMaxSgfNesting = 2'000'000;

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

// The first game of a collection.
SgfTree parse_sgf(std::string bytes);

}  // namespace tobi
