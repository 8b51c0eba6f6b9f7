#pragma once

#include "engine/review/review.h"

namespace tobi {

// "opening", "middle game" or "endgame".
std::string phase_name(Phase phase);
// "best", "good", "inaccuracy", "mistake" or "blunder".
std::string grade_name(Move played, const MoveReview& review);

// "Loses 12 points; E5 was better.", the reason, and how long the point was urgent. ASCII only.
std::string mistake_text(const Review& review, const Mistake& mistake);
// "1.2 points lost a move; played like 7k".
std::string player_summary(const ReviewedGame& game, const Review& review, Color color);

// The move that was played, and the opponent's best line after it.
std::vector<Vertex> refutation(const ReviewedGame& game, const Review& review, std::size_t number);

// For a terminal.
std::string review_text(const ReviewedGame& game, const Review& review);

}  // namespace tobi
