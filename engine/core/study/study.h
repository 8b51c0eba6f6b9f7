#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/game.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// From the root, which child to take at each node.
using NodePath = std::vector<int>;

// A record with its variations, and a place in it. A change that is refused throws Refusal or
// SgfError, and leaves both as they were.
class Study {
 public:
  // A node of the tree, as it is drawn: a column for each depth, and a row for each variation.
  struct Branch {
    NodePath path;
    int row;
    int parent_row;
    std::optional<Move> move;
  };

  // It goes as far along `path` as the tree does. Throws SgfError.
  Study(SgfTree tree, const NodePath& path);

  const SgfTree& tree() const { return tree_; }
  const NodePath& path() const { return path_; }
  // With the side to move that the record has next.
  Game position() const;
  // The moves on the way here.
  int moves_played() const;
  bool is_on_main_line() const;
  // Without what a review has added to it.
  std::string comment() const;
  // The first moves of the lines that go on from here.
  std::vector<Move> continuations() const;
  // The nodes up to so many steps before and after this one.
  std::vector<Branch> outline(int steps) const;

  // Forwards, it follows the first variation.
  void step(int nodes);
  void go_to_main_line_move(int moves_played);
  void change_variation(int by);

  // Follows the move if the record has it. Returns whether it is new.
  bool play(Move move);
  // These two start a new variation, unless the position here is the last of its line and no move.
  void set_up(Vertex point, std::optional<Color> stone);
  void set_turn(Color color);
  void set_comment(const std::string& text);
  // Takes this node and all that follows it out of the record.
  void remove();

 private:
  int node() const { return nodes_.back(); }
  std::optional<Move> move_at(int number) const;
  void descend(int child);
  void ascend();

  SgfTree tree_;
  int size_;
  NodePath path_;
  std::vector<int> nodes_{0};  // From the root to here.
};

}  // namespace tobi
