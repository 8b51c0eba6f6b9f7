#pragma once

#include "ai/network/advisor.h"
#include "ai/playout/playout.h"
#include "ai/search.h"
#include "ai/search/playout_log.h"
#include "ai/search/playout_scorer.h"
#include "ai/search/selection.h"
#include "ai/search/tree.h"

namespace tobi {

// What all threads of one search share. Only the tree and the log change while they run.
template <int N>
struct SearchContext {
  const Game& game;
  const std::vector<MoveFilter>& filters;
  Tree<N>& tree;
  Position<N> root_position;
  PlayoutScorer<N> scorer;
  Objective objective;
  EndgameHints<N> hints;
  PlayoutLog<N> log;
  std::vector<float> network_ownership;  // Of the root, for its mover, if there is a network.
};

// One thread's trips down the tree, through a playout and back up.
template <int N>
class Walker {
 public:
  Walker(SearchContext<N>& context, std::uint64_t seed);

  // Gives the tree a root if it has none, and keeps the root to moves that every server accepts.
  void prepare_root();
  void simulate();
  // Needs a network.
  Forecast forecast_root();

 private:
  static constexpr int kDeepest = 128;
  // How far back in the game the tree looks for repeated positions.
  static constexpr int kRememberedMoves = 12;

  struct Step {
    Node<N>* node;
    int slot;
  };

  void return_to_root();
  void descend();
  Node<N>* expand(float expected_value);
  bool applies(const MoveFilter& filter) const;
  bool names_moves() const;
  Bitboard<N> moves_to_search(bool& may_pass) const;
  bool repeats_a_position(Point move) const;
  typename PlayoutScorer<N>::Leaf leaf() const;
  const Advice<N>& advice();
  Forecast forecast();
  void back_up(const Sample& for_black);
  void back_up_with_rave(const Sample& for_black);

  SearchContext<N>& context_;
  Position<N> position_;
  Playout<N> playout_;
  std::optional<Advisor<N>> advisor_;
  RecentMoves root_moves_;
  RecentMoves recent_moves_{};
  std::vector<Step> path_;
  std::vector<std::uint64_t> hashes_;  // Of the game's last positions, then of the path's.
  std::array<typename Node<N>::template Slots<float>, 2> rave_weights_{};
};

}  // namespace tobi
