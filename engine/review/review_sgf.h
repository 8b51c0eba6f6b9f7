#pragma once

#include <string>

#include "engine/review/review.h"

namespace tobi {

// The record as it was, with each move's score and win rate for Sabaki's graph, and at each mistake
// a comment, with the better line and the refutation as variations. Komi and rules are those of the
// review.
std::string review_sgf(const ReviewedGame& game, const Review& review);

// Takes out those comments and lines again. Whatever someone has changed in them since stays.
SgfTree without_earlier_review(SgfTree tree);

// Whether Tobi wrote this file, and all that is not Tobi's in it is also in the game's record.
// Throws SgfError.
bool is_review_of(const ReviewedGame& game, const std::string& file_content);

}  // namespace tobi
