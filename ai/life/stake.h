#pragma once

#include "ai/life/budget.h"
#include "ai/life/survey.h"

namespace tobi {

// The group that a problem is about, among the chains that reach into `view`: one that looks the
// part, and whose fate hangs on who moves first.
PointSet find_stake(const Survey& survey, Color mover, const PointSet& view, Budget& budget);

}  // namespace tobi
