#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "rules/game.h"
#include "rules/record/sgf_tree.h"

// Changes to a record that someone else may have written in. None of them loses anything.

namespace tobi {

// Tobi's own property for values that had to make way for others. Each reads "NAME value".
inline constexpr std::string_view kSetAsideProperty = "TOBIK";
void set_aside(SgfNode& node, std::string_view name, std::string_view value);

struct LongestLine {
  // More than a commentary would add to a game's end.
  bool is_far_longer() const {
    return moves >= main_line_moves + std::clamp(main_line_moves, 6, 30);
  }
  // The main line is then a stub, such as a move that was taken back.
  bool is_the_game() const { return is_far_longer() && moves >= 2 * main_line_moves; }

  int last_node = 0;
  int moves = 0;
  int main_line_moves = 0;
};
// The first of those with the most moves. A line that Tobi's review has added does not count.
LongestLine longest_line(const SgfTree& tree);

// Makes the line to `node` the main line. The other variations keep their order.
void promote_line(SgfTree& tree, int node);

// `record` with the moves of `game` as its main line; both must start from the same position.
// Moves that have been taken back become a variation, or go if `drops_bare_moves` and nothing is
// written at them. Throws SgfError.
SgfTree with_moves_of(const Game& game, SgfTree record, bool drops_bare_moves);

}  // namespace tobi
