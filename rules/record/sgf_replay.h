#pragma once

#include <optional>

#include "rules/game.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

struct ReplayOptions {
  // In place of RU and KM, which are then not read, so that these also get past a broken one.
  std::optional<Rules> rules = std::nullopt;
  std::optional<double> komi = std::nullopt;
  // For a file whose RU is absent or unknown.
  Rules default_rules = kAssumedRules;
  // Counted from 1, passes included: 1 gives the set-up position.
  std::optional<int> before_move = std::nullopt;
  // Stops before the first move on this point.
  std::optional<Vertex> before_vertex = std::nullopt;
};

// Walks a record's main line, and waits before each move. Illegal kos and suicides are played as
// recorded. Throws SgfError for a value that makes no sense, or a move on a stone. A copy goes on
// from the same place; the tree must outlive both.
class SgfReplay {
 public:
  // The options' stops are for `replay_sgf`.
  SgfReplay(const SgfTree& tree, const ReplayOptions& options);

  const Game& game() const { return game_; }
  bool is_at_end() const { return node_ < 0; }

  // The rest is only for before the end. The coming move, and its number from 1:
  Move move() const;
  int move_number() const { return move_number_; }
  // Its node in the tree, and the one before that, or -1.
  int node() const { return node_; }
  int parent() const { return parent_; }

  void advance();

 private:
  const SgfProperty& property() const { return tree_->nodes[node_].properties[property_]; }
  void find_move();
  void set_up(const SgfNode& node);
  void read_turn(const SgfNode& node);
  void forbid_if_ko(Vertex vertex);
  void count_handicap_move(Move move);
  void settle_handicap(Color first_to_move);
  bool denies_handicap() const;
  int unstated_handicap() const;
  void place_stated_handicap();
  void finish_without_moves();

  const SgfTree* tree_;
  Game game_;
  int node_ = 0;
  int parent_ = -1;
  std::size_t property_ = 0;
  int move_number_ = 0;
  int stated_handicap_;
  std::optional<Color> stated_turn_;
  bool is_in_opening_run_ = false;
  int opening_run_ = 0;
};

// The game at the end of the main line, or at the options' stop. Faults after the stop pass unseen.
Game replay_sgf(const SgfTree& tree, const ReplayOptions& options = {});

}  // namespace tobi
