#pragma once

#include "engine/review/review.h"

namespace tobi {

// An atari, a capture or a ladder that concerns `stake`, as read out on the board; or nothing.
Reason tactical_reason(const GameBoard& before, Move move, const MoveReview& review,
                       const PointSet& stake);

// "the stone at C3", "the 4 stones at C3".
std::string stones_text(const PointSet& stones);

GameBoard board_after(GameBoard board, Move move);

}  // namespace tobi
