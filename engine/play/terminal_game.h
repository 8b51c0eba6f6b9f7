#pragma once

#include "engine/play/archive.h"
#include "engine/play/console.h"
#include "engine/player/settings.h"

namespace tobi {

// Plays until the game has a result or the player leaves, saving after every move. Returns whether
// the game as it stands is saved.
bool play_in_terminal(SavedGame& saved, const Settings& settings, Archive& archive,
                      Console& console);

}  // namespace tobi
