#pragma once

#include "engine/review/review.h"

namespace tobi {

// "Move 31, D4".
std::string mistake_title(const ReviewedGame& game, const Mistake& mistake);
// "Loses 12 points; E5 was better.", and the reason. ASCII only.
std::string mistake_text(const Review& review, const Mistake& mistake);
// "1.2 points lost a move".
std::string mean_loss_text(const ReviewedGame& game, const Review& review, Color color);

// For a terminal.
std::string review_text(const ReviewedGame& game, const Review& review);

}  // namespace tobi
