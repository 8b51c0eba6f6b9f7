#pragma once

#include "engine/review/review.h"

namespace tobi {

// What a suspect move put at stake, and how much. The change in ownership says where to look. A
// capture, a death or a cut is stated as a fact only if reading confirms it, and otherwise as the
// search's estimate. Where nothing accounts for the loss, there is no reason.
Reason explain_mistake(const ReviewedGame& game, std::size_t number, const MoveReview& review);

}  // namespace tobi
