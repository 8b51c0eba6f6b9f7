#pragma once

#include <optional>

#include "engine/play/saved_game.h"

namespace tobi {

// The mean drop in the player's lead over their own stones, as the network sees it with no search.
// Nothing if they played too few to tell.
std::optional<double> points_lost_a_move(const SavedGame& saved);

}  // namespace tobi
