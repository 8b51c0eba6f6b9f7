#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/core/player/player.h"
#include "engine/core/text/board_diagram.h"

// What Tobi tells a player who asks for help. It is all at full strength, for the side to move.

namespace tobi {

struct Advice {
  BoardMarks marks;
  std::vector<std::string> lines;
};

// Up to three moves, marked 1 to 3, each with its outcome and line, and what the first achieves.
Advice hint_advice(Player& tobi, const Game& game);

// The expected result, with marks as `count_marks` makes them.
Advice score_advice(Player& tobi, const Game& game);

// The fate of the group at `stone`, with either side to play first.
Advice status_advice(const Settings& settings, const Game& game, Vertex stone);

// Sentences that say why, if this legal move loses more than a player who faces Tobi's rank should.
std::optional<std::string> coach_warning(Player& tobi, const Game& game, Vertex move);

// If the last move has put stones in atari, and whoever faces this rank is a beginner.
std::optional<std::string> atari_warning(Rank opponent_rank, const Game& game);

}  // namespace tobi
