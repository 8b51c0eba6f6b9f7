#pragma once

#include <map>
#include <string>

#include "rules/game.h"

namespace tobi {

// Characters drawn in place of what stands on these points.
using BoardMarks = std::map<Vertex, char>;

// The board in ASCII, top row first, with coordinates on all sides: X is Black, O is White, + is a
// star point, and the last move is in round brackets. No line is empty or ends in a space, and the
// last has no line end.
std::string board_diagram(const Game& game, const BoardMarks& marks = {});

}  // namespace tobi
