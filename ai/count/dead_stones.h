#pragma once

#include "ai/count/playout_tally.h"
#include "rules/game.h"

namespace tobi {

struct LifeVerdict {
  PointSet dead;
  PointSet unsettled;  // Stones, alive or dead, whose fate the next move could change.
};

// Adds playouts to `tally` for as long as some chain's fate is unclear.
LifeVerdict judge_life(const GameBoard& board, PlayoutTally& tally);

}  // namespace tobi
