#pragma once

#include <string>
#include <vector>

#include "engine/cli/record_overrides.h"

namespace tobi {

// The main line of a record, move by move. Moves are numbered from 0.
class ReviewedGame {
 public:
  static constexpr std::size_t kMostMoves = 2000;

  // Throws SgfError.
  ReviewedGame(SgfTree tree, const RecordOverrides& overrides);

  const SgfTree& tree() const { return tree_; }
  const Game& end() const { return end_; }
  std::size_t length() const { return steps_.size(); }
  Move move(std::size_t number) const { return steps_[number].move; }
  // The move's node in the tree, and the one before it, or -1.
  int node(std::size_t number) const { return steps_[number].node; }
  int parent(std::size_t number) const { return steps_[number].parent; }

  Game before(std::size_t number) const;
  Game after(std::size_t number) const;

  // These are valid UTF-8, and otherwise as the file has them.
  std::string info(std::string_view property) const;
  std::string comment(std::size_t number) const;
  // "Black", or "Black (Honinbo Shusaku, 4d)".
  std::string player(Color color) const;

 private:
  struct Step {
    Move move;
    int node;
    int parent;
  };

  SgfTree tree_;
  SgfTree main_line_;  // Quick to copy, however many variations the record has.
  RecordOverrides overrides_;
  Game end_;
  std::vector<Step> steps_;
};

}  // namespace tobi
