#pragma once

#include "rules/board/board.h"

namespace tobi {

// Every ladder on the board. Unlike the playouts' reader, this one follows each capture that the
// runner could make. A ladder that hangs on a ko does not count.
template <int N>
struct LadderMap {
  Bitboard<N> stones;   // Of either colour: caught already, or after one more atari.
  Bitboard<N> ataris;   // The moves with which the side to move starts a ladder that works.
  Bitboard<N> escapes;  // The liberties where its caught chains would run in vain.
};

// Only the chains that have a stone or a liberty in `shown` are read.
template <int N>
LadderMap<N> map_ladders(const Board<N>& board, Color to_move,
                         const Bitboard<N>& shown = Bitboard<N>::square(N));

}  // namespace tobi
