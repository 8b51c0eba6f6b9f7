#pragma once

#include <string>

#include "engine/review/review.h"

namespace tobi {

// The record as it was, with each move's score and win rate for Sabaki's graph, and at each mistake
// a comment, with the better line and the refutation as variations.
std::string review_sgf(const ReviewedGame& game, const Review& review);

// Takes out those comments and lines again. A line that someone has edited since stays.
SgfTree without_earlier_review(SgfTree tree);

}  // namespace tobi
