#pragma once

#include "engine/core/review/review.h"

namespace tobi {

// What a suspect move put at stake, and how much. The change in ownership says where to look. A
// capture, a death or a cut is stated as a fact only if reading confirms it, and otherwise as the
// search's estimate. Where nothing accounts for the loss, there is no reason.
Reason explain_mistake(const ReviewedGame& game, std::size_t number, const MoveReview& review);

// An atari, a capture or a ladder that concerns `stake`, as read out on the board; or nothing.
Reason tactical_reason(const GameBoard& before, Move move, const MoveReview& review,
                       const PointSet& stake);

// "the stone at C3", "the 4 stones at C3".
std::string stones_text(const PointSet& stones);

GameBoard board_after(GameBoard board, Move move);

}  // namespace tobi
