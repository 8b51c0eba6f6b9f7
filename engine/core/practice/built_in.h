#pragma once

#include <set>

#include "engine/core/practice/exercise.h"

namespace tobi::practice {

// The easiest first. Each has a theme, a grade and its right first moves.
const std::vector<Exercise>& built_in_exercises();

std::set<Theme> built_in_themes();

}  // namespace tobi::practice
