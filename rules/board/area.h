#pragma once

#include <array>

#include "rules/board/board.h"

namespace tobi {

// Each colour's area with every stone alive: its stones, and the empty points that reach only them.
template <int N>
std::array<Bitboard<N>, 2> areas(const Board<N>& board) {
  const Bitboard<N> empty = board.empty();
  const Bitboard<N> black = board.stones(Color::kBlack).flood(empty);
  const Bitboard<N> white = board.stones(Color::kWhite).flood(empty);
  return {black - white, white - black};
}

}  // namespace tobi
