#pragma once

#include "ai/count/playout_tally.h"
#include "ai/life/budget.h"
#include "rules/game.h"

namespace tobi {

struct DeadStones {
  PointSet dead;
  PointSet unsettled;    // Stones, alive or dead, whose status the next move could change.
  PointSet untouchable;  // Living stones that could be taken, at the cost of their captor's life.
};

// Adds playouts to `tally` for as long as some chain's status is unclear.
DeadStones find_dead_stones(const GameBoard& board, PlayoutTally& tally, Budget& budget);

}  // namespace tobi
