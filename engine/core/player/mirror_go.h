#pragma once

#include "ai/search.h"

namespace tobi {

// An opponent who answers each move with its image through the centre ends level, and wins by the
// komi or the centre point. The search does not see that, since it expects other answers. But the
// two sides' stones meet at the centre, and whoever moves first wins a symmetric race.

// The moves that press the opponent at the centre. None unless it is mirroring `color`, and would
// win by that.
std::vector<Vertex> moves_against_mirror(const Game& game, Color color);

// Puts the best of these moves first, unless it loses too much if the opponent stops mirroring.
void prefer_against_mirror(const std::vector<Vertex>& moves, std::vector<Candidate>& candidates);

}  // namespace tobi
