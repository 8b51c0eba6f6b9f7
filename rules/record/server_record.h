#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/board/vertex.h"
#include "rules/record/sgf_tree.h"

// What the readers of the servers' own formats share. Both have one fact or move on a line.

namespace tobi {

class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) {}

  // Without the space around it. Takes any line ends.
  std::optional<std::string_view> next();
  std::string_view rest() const { return rest_; }
  // Of the latest line.
  SgfPlace place() const { return {line_, 1}; }

 private:
  std::string_view rest_;
  int line_ = 0;
};

// The first three numbers of the text as SGF's date, or "".
std::string sgf_date(std::string_view text);

// Builds the SGF tree of a game without variations. Throws SgfError.
class ServerRecord {
 public:
  ServerRecord(int size, SgfPlace place);

  // Leaves out an empty value. The text may still be in a legacy encoding.
  void set(std::string_view name, std::string_view value);
  // On the points that GTP's fixed placement has, which are also the servers'.
  void set_handicap(int stones, SgfPlace place);
  // Counted from 0, from the top left.
  void add_stone(Color color, int column, int row, SgfPlace place);
  void add_pass(Color color, SgfPlace place);
  void warn(const std::string& warning) { tree_.warnings.push_back(warning); }

  int moves() const { return static_cast<int>(tree_.nodes.size()) - 1; }
  Color to_move() const { return to_move_; }

  // `header` helps to recognise the encoding. `stated_moves` is 0 if the file does not tell.
  SgfTree finish(std::string_view header, int stated_moves) &&;

 private:
  void add_move(Move move, SgfPlace place);

  SgfTree tree_;
  int size_;
  Color to_move_ = Color::kBlack;
};

}  // namespace tobi
