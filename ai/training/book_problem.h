#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/training/fight_sample.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// A problem with its tree of lines, each of which ends in the comment "Right" or "Wrong".
//
// Books do not mark the stones at stake. They are taken to be those that the strong network sees
// change hands between the right lines and the wrong ones.
class BookProblem {
 public:
  // Throws SgfError if it cannot be read.
  explicit BookProblem(const std::string& sgf);

  // Every position of its lines. None if the stake is unclear.
  FightSamples samples() const;

  // A position from its lines, and what the book says of a move there that it does not list.
  struct Place {
    FightPosition position;
    std::vector<Vertex> listed;
    // For the opponent after such a move, as a range. Nothing at the end of a line.
    std::optional<Odds> after_other_moves;
  };
  std::optional<Place> draw(Random& random, bool is_early) const;

 private:
  struct Node {
    Vertex move;
    int parent = -1;
    int depth = 0;
    std::vector<int> children{};
    bool is_right = false;          // Some line below it is.
    bool may_be_ko = false;         // Some line below it that ends as it does has a ko at its end.
    std::array<PointSet, 2> end{};  // The stones at the end of such a line.
  };

  void read_lines(const SgfTree& tree);
  Game game_at(int node) const;
  FightPosition position_at(const Fight& fight, int node) const;
  void judge_lines();
  Ownership mean_ownership(bool of_right_lines) const;
  void find_stake(bool is_race);
  Odds range_at(const Fight& fight, const Node& node) const;
  void add_moves(const Fight& fight, const Node& node, FightSample& sample) const;
  bool is_contradicted(const Fight& fight) const;

  Game start_;
  std::vector<Node> nodes_;    // Each after its parent.
  std::vector<Fight> fights_;  // For the group, and for a race also for both groups.
};

}  // namespace tobi
