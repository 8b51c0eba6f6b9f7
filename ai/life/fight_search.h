#pragma once

#include <vector>

#include "ai/life/budget.h"
#include "ai/life/fight.h"
#include "ai/search.h"

namespace tobi {

// A position in a fight, with the moves that led there from its start.
class FightPosition {
 public:
  FightPosition(const Fight& fight, const GameBoard& board, Color mover);

  const Fight& fight() const { return fight_; }
  const Game& game() const { return game_; }
  const GameBoard& board() const { return game_.board(); }
  Color mover() const { return game_.to_move(); }
  bool needs_threat(Vertex move) const {
    return GameGrid::point(move) == board().ko_point(mover());
  }
  // For the side to move, if the fight is over.
  std::optional<Odds> result() const;

  // How the strong network rates the stones at stake after this move, as log odds for the mover.
  // It sees what the window hides, and knows positions from games better. Before the move it would
  // say little, since it expects play elsewhere. Of a connection it has no opinion.
  float second_opinion(Vertex move, int symmetries) const;

  void play(Vertex move);

 private:
  Fight fight_;
  Game game_;
};

// The estimate of a fight: the tree search, with the network for fights as its evaluator. It keeps
// its tree from one run to the next.
class FightSearch {
 public:
  explicit FightSearch(const SearchSettings& settings);

  // The first moves that were tried, best first. The positions must be of one fight.
  std::vector<Candidate> run(const FightPosition& position, std::int64_t visits, Budget& budget);
  // By the network alone. Valid until the next call.
  const FightEvaluation& glance(const FightPosition& position);
  const FightEvaluation& glance(const Fight& fight, const GameBoard& board, Color mover);
  // For `color`, if `mover` is to play.
  float glance_worth(const FightPosition& position, Color mover, Color color);
  // How the fight ends for the side to move, after one of the moves that `run` found.
  Odds odds_after(FightPosition position, const Candidate& move);

 private:
  Search search_;
  EvaluationCache<kMaxBoardSize> cache_;
  CachedEvaluator<kMaxBoardSize> evaluator_;
};

}  // namespace tobi
