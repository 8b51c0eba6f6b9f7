#pragma once

#include <array>

#include "ai/count/dead_stones.h"

namespace tobi {

// What is left of one colour's territory once the neutral points are filled.
struct Border {
  PointSet territory;    // With the defences, and the points under dead stones.
  PointSet defences;     // Moves that the filling forces inside the territory.
  PointSet unfillable;   // Neutral points where either side would lose stones: those of a seki.
  PointSet unsettled;    // Open borders, and stones that cannot be saved.
  PointSet last_points;  // Neutral points that would spare this side one defence.
};

// Fills the neutral points as players do before they count, and returns each colour's border.
// `claims` holds each colour's empty points and dead enemy stones; every other empty point is
// neutral.
std::array<Border, 2> close_borders(const GameBoard& board, const DeadStones& life,
                                    const std::array<PointSet, 2>& claims, Budget& budget);

}  // namespace tobi
