#pragma once

#include "rules/board/board.h"

namespace tobi {

// The liberties of the chains of `color` that enter `area` and have at most `limit` of them.
template <int N>
Bitboard<N> liberties_of_weak(const Board<N>& board, Color color, const Bitboard<N>& area,
                              int limit) {
  Bitboard<N> result;
  (area & board.stones(color)).for_each([&](Point stone) {
    if (board.liberty_count(stone) <= limit) {
      result |= board.liberties(stone);
    }
  });
  return result;
}

// The points beside those chains, empty or not. Some may lie off the board.
template <int N>
Bitboard<N> beside_weak(const Board<N>& board, Color color, const Bitboard<N>& area, int limit) {
  Bitboard<N> stones;
  (area & board.stones(color)).for_each([&](Point stone) {
    if (board.liberty_count(stone) <= limit && !stones.test(stone)) {
      stones |= board.chain_stones(stone);
    }
  });
  return stones.adjacent();
}

// The liberties of a stone played on `point`, but for those that its captures would give.
template <int N>
Bitboard<N> open_liberties_after(const Board<N>& board, Point point, Color color) {
  Bitboard<N> result;
  for (const int side : Grid<N>::kSides) {
    if (board.cell(point + side) == Cell::kEmpty) {
      result.set(point + side);
    } else if (board.cell(point + side) == stone_of(color)) {
      result |= board.liberties(point + side);
    }
  }
  result.reset(point);
  return result;
}

}  // namespace tobi
