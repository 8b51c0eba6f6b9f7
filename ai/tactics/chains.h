#pragma once

#include "rules/board/board.h"

namespace tobi {

// Visits one stone of each chain that has a stone in `stones`.
template <int N, typename Visit>
void for_each_chain(const Board<N>& board, const Bitboard<N>& stones, Visit visit) {
  Bitboard<N> seen;
  stones.for_each([&](Point stone) {
    if (seen.insert(board.chain_id(stone)) != 0) {
      visit(stone);
    }
  });
}

// The liberties of those chains in `stones` that have at most `most` of them.
template <int N>
Bitboard<N> liberties_of_weak(const Board<N>& board, const Bitboard<N>& stones, int most) {
  Bitboard<N> result;
  for_each_chain(board, stones, [&](Point stone) {
    if (board.liberty_count(stone) <= most) {
      result |= board.liberties(stone);
    }
  });
  return result;
}

// A stone of the largest chain that has a stone in `stones`, or kNoPoint.
template <int N>
Point largest_chain(const Board<N>& board, const Bitboard<N>& stones) {
  Point largest = stones.any() ? stones.first() : kNoPoint;
  stones.for_each([&](Point stone) {
    largest = board.chain_size(stone) > board.chain_size(largest) ? stone : largest;
  });
  return largest;
}

}  // namespace tobi
