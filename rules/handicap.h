#pragma once

#include <optional>
#include <vector>

#include "rules/game.h"

namespace tobi {

// The most stones that GTP's fixed placement has for this board; 0 below 7x7.
int max_fixed_handicap(int size);

// GTP's fixed placement. `stones` is from 2 to max_fixed_handicap(size).
std::vector<Vertex> fixed_handicap(int size, int stones);

// The star points in their customary order, then on 19x19 the customary points up to 21 stones,
// then further stones spread over the widest gaps.
// `stones` is from 2 to size * size - 1.
std::vector<Vertex> free_handicap(int size, int stones);

// An empty board with Black's handicap, of which one stone is just the first move. Without a komi,
// it has the rules' usual one, or half a point with a handicap.
Game start_game(int size, const Rules& rules, int handicap, std::optional<double> komi = {});

// The points that a board of this size marks with a dot.
std::vector<Vertex> star_points(int size);

}  // namespace tobi
