#pragma once

#include "engine/review/review.h"

namespace tobi {

// Pictures for the review's page, whose style sheet gives their classes a look.

// The position before a move, with that move ringed in red and the better one in green.
std::string board_svg(const Game& game, Move played, Vertex better);

// Black's lead after each move. Each mistake links to "#move-N".
std::string graph_svg(const ReviewedGame& game, const Review& review);

}  // namespace tobi
