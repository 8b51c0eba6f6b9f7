#pragma once

#include <optional>

#include "ai/life/local_board.h"

namespace tobi {

// Whether the chain at `attacker` takes the one at `target`, by counting liberties as a player
// does. Gives nothing if that hangs on who starts, or unless the race is plain: between these two
// chains alone, with eyes that are settled, and no liberty that needs an approach move. Eyes in the
// corner can be worse than it thinks, so this is no proof.
std::optional<bool> wins_by_liberties(const LocalBoard& board, Spot attacker, Spot target);

}  // namespace tobi
