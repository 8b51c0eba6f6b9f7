#pragma once

#include "engine/core/review/review.h"

namespace tobi {

// What a teacher says first: where the game turned and why it ended so, one thing that the pupil
// did well, and one habit to work on. The review needs all else.
std::string overview_text(const ReviewedGame& game, const Review& review, Color pupil);

}  // namespace tobi
