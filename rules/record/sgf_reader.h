#pragma once

#include <optional>
#include <string>

#include <array>
#include "rules/record/server_record.h"
#include "rules/record/sgf_scanner.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// Nodes, values and brackets of one game, together.
inline constexpr std::size_t kMaxSgfGameParts = 5'000'000;
inline constexpr std::size_t kMaxSgfNesting = 2'000'000;

// Reads a collection one game at a time. GIB and NGF are known by their content, and read as the
// SGF that they stand for. Everything here throws SgfError.
class SgfReader {
 public:
  // `bytes` are a file's, in any encoding.
  explicit SgfReader(std::string bytes);
  SgfReader(const SgfReader&) = delete;
  SgfReader& operator=(const SgfReader&) = delete;

  // The next game, or nothing after the last. Text with no game at all is an error. After an
  // error, reading goes on with the next game that starts a line.
  std::optional<SgfTree> next();
  // All of an SGF file that stands before the latest game, and all that follows it.
  std::array<std::string_view, 2> surroundings() const { return surroundings_; }

 private:
  std::optional<SgfTree> next_sgf_game(bool is_first);

  SgfScanner scanner_;
  std::optional<LineReader> gib_lines_;  // Points into the scanner's text.
  std::array<std::string_view, 2> surroundings_;
  bool has_ended_ = false;
  bool has_started_ = false;
  bool has_failed_ = false;
};

// The first game of a collection.
SgfTree parse_sgf(std::string bytes);

}  // namespace tobi
