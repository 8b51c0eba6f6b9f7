#pragma once

#include <cstdint>
#include <vector>

#include "rules/game.h"

namespace tobi {

// Who held which points when a playout ended. Points of neither, as in a seki, are in no set.
struct PlayoutEnd {
  std::array<PointSet, 2> area;
  std::array<PointSet, 2> stones;
};

// Plays the position out `playouts` times with the search's policy, `first` moving first, with no
// last move to answer. The same arguments give the same result.
std::vector<PlayoutEnd> play_out(const GameBoard& board, Color first, int playouts,
                                 std::uint64_t seed);

}  // namespace tobi
