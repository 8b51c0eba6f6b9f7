#pragma once

#include "engine/review/review.h"

namespace tobi {

// Why a move was bad, as a sentence, or nothing. The search only suggests which stones matter; what
// the sentence says of them is read out on the board, or happened in the game.
std::string explain_mistake(const ReviewedGame& game, std::size_t number, const MoveReview& review);

}  // namespace tobi
