#pragma once

#include "engine/review/review.h"

namespace tobi {

// Puts the count in place of the search's view of a finished game, unless the two differ on a group
// or an area. Returns a sentence that says which is the case.
std::string reconcile_with_count(const ReviewedGame& game, Assessment& last);

}  // namespace tobi
