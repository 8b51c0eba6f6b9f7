#pragma once

#include <array>

#include "ai/life/budget.h"
#include "rules/game.h"

namespace tobi {

// From -1 (White's) to 1 (Black's).
using Ownership = PointMap<kMaxBoardSize, float>;

// By the strong network, which sees the board under `symmetry`.
Ownership expected_ownership(const GameBoard& board, Color mover, int symmetry = 0);

// The mean over `points`, from -1 (the opponent's) to 1 (`color`'s).
float held_by(Color color, const Ownership& ownership, const PointSet& points);

// A first look at the whole board, with either side to move: what belongs together, and what seems
// settled. It sets the scene for a fight, and decides none.
class Survey {
 public:
  // The board must outlive this.
  explicit Survey(const GameBoard& board) : Survey(board, 1, nullptr) {}
  // The mean over so many symmetries, or over as many as there is time for.
  Survey(const GameBoard& board, int symmetries, Budget* budget);

  const GameBoard& board() const { return board_; }
  const Ownership& ownership(Color first) const { return ownership_[index(first)]; }
  // The mean over `points` and over both sides' turn, from 0 (the opponent's) to 1 (`color`'s).
  float share(Color color, const PointSet& points) const;
  // The points of which `color` has at least this share.
  PointSet held(Color color, float least_share) const;
  // The stones that look alive, whoever moves first.
  const PointSet& trusted() const { return trusted_; }
  // The points that `color` is sure to keep, whoever moves first.
  PointSet sure_area(Color color) const;
  // Whether a group has open space that is its own if it moves first.
  bool has_room(const PointSet& group) const;
  // The stones that stand together with this one, and seem to share its fate.
  PointSet group_at(Point stone) const;

 private:
  const GameBoard& board_;
  std::array<Ownership, 2> ownership_;
  PointSet trusted_;
};

}  // namespace tobi
