#pragma once

#include "engine/review/review.h"

namespace tobi {

// One page that needs no other file and no script: the score graph, and a board for each mistake.
std::string review_html(const ReviewedGame& game, const Review& review);

}  // namespace tobi
