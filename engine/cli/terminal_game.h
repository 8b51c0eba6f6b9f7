#pragma once

#include "engine/cli/archive.h"
#include "engine/cli/console.h"
#include "engine/core/match/match.h"
#include "engine/flags/flags.h"

namespace tobi {

// `tobi play`. Without a style, it takes the terminal's.
std::unique_ptr<Subcommand> make_play_command(std::optional<ConsoleStyle> style = {});
// `tobi learn`. It ends with such a game.
std::unique_ptr<Subcommand> make_learn_command();
Flag player_flag(std::string& player);

// Plays until the game has a result or the player leaves, saving after every move. Returns whether
// the game as it stands is saved.
bool play_in_terminal(Match& match, bool has_coach, Archive& archive, Console& console);

}  // namespace tobi
