#pragma once

#include "engine/play/archive.h"
#include "engine/play/console.h"
#include "engine/play/play_flags.h"

namespace tobi {

inline constexpr std::string_view kHelpNotice = "A game with help leaves your standing alone.";

// Plays until the game has a result or the player leaves, saving after every move. Returns whether
// the game as it stands is saved.
bool play_in_terminal(SavedGame& saved, const PlayFlags& flags, Archive& archive, Console& console);

}  // namespace tobi
