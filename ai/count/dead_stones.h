#pragma once

#include "ai/life/budget.h"
#include "ai/life/survey.h"

namespace tobi {

struct DeadStones {
  PointSet dead;
  PointSet unsettled;    // Stones, alive or dead, whose status the next move could change.
  PointSet untouchable;  // Living stones that could be taken, at the cost of their captor's life.
};

DeadStones find_dead_stones(const Survey& survey, Budget& budget);

}  // namespace tobi
