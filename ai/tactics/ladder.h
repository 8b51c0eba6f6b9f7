#pragma once

#include "rules/board/board.h"

namespace tobi {

// A ladder reader quick enough for playouts. It gives up, in the runner's favour, as soon as the
// runner has three liberties or could capture a stone beside it.

// Whether a chain in atari is caught after extending to its liberty.
template <int N>
bool runs_into_ladder(const Board<N>& board, Point stone);

// Whether a chain with two liberties is caught after an atari on `liberty`.
template <int N>
bool atari_starts_ladder(const Board<N>& board, Point stone, Point liberty);

}  // namespace tobi
