#pragma once

#include "engine/review/review.h"

namespace tobi {

// One page that needs no other file: the viewer with its data, and the text for where scripts are
// off.
std::string review_html(const ReviewedGame& game, const Review& review);

}  // namespace tobi
