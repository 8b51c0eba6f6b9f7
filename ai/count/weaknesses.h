#pragma once

#include "ai/final_count.h"
#include "ai/life/budget.h"

namespace tobi {

// Asks the solver about the small groups and the cutting points of `color` in a finished game, and
// gives a defence for each that the opponent could provably exploit.
PointSet find_needed_defences(const Game& game, const FinalCount& count, Color color,
                              Budget& budget);

}  // namespace tobi
