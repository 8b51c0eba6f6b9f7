#pragma once

#include <array>

#include "ai/life/survey.h"

namespace tobi {


// A fight as it is shown to the network: on a board just large enough, with living stones on all
// the rest. With big points left elsewhere, the network would expect both sides to play there.
class Frame {
 public:
  // The whole board as it is.
  explicit Frame(const GameBoard& board);
  // Each point outside `fight` gets a stone of its likely owner.
  Frame(const GameBoard& board, const PointSet& fight, const Ownership& ownership);

  int size() const { return size_; }
  const PointSet& fight() const { return fight_; }
  // For a point of the fight, or no point at all.
  Point shown(Point point) const { return point < 0 ? point : point - corner_; }
  Point on_board(Point shown) const { return shown < 0 ? shown : shown + corner_; }
  // Those of the fight.
  PointSet shown(const PointSet& points) const;
  GameBoard shown(const GameBoard& board) const;

 private:
  int size_;
  Point corner_ = 0;
  PointSet fight_;
  std::array<PointSet, 2> walls_;  // By colour, as shown.
};

}  // namespace tobi
