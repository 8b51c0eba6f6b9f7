#pragma once

#include "rules/board/board.h"

namespace tobi {

// The liberties of the chain that a stone on this empty point would belong to, leaving out any
// that it would gain by capturing.
template <int N>
Bitboard<N> liberties_after(const Board<N>& board, Point point, Color color) {
  Bitboard<N> liberties;
  for (const int side : Grid<N>::kSides) {
    // A side that is no friend falls back on the empty point itself, to avoid a branch.
    const int is_friend = -static_cast<int>(board.cell(point + side) == stone_of(color));
    liberties |= board.liberties(point + (side & is_friend));
  }
  liberties.insert_sides(point, board.empty());
  liberties.reset(point);
  return liberties;
}

// Visits one stone of each chain of `color` beside the point that has at most `most_liberties`.
template <int N, typename Visit>
void for_each_chain_beside(const Board<N>& board, Point point, Color color, int most_liberties,
                           Visit visit) {
  unsigned sides = 0;
  for (int i = 0; i < 4; ++i) {
    const Point neighbor = point + Grid<N>::kSides[i];
    bool wanted = board.cell(neighbor) == stone_of(color);
    wanted &= board.liberty_count(neighbor) <= most_liberties;
    for (int earlier = 0; earlier < i; ++earlier) {
      wanted &= board.chain_id(neighbor) != board.chain_id(point + Grid<N>::kSides[earlier]);
    }
    sides |= static_cast<unsigned>(wanted) << i;
  }
  for (; sides != 0; sides &= sides - 1) {
    visit(point + Grid<N>::kSides[std::countr_zero(sides)]);
  }
}

// The liberties of the enemy chains that touch this chain and have exactly `count` of them.
template <int N>
Bitboard<N> liberties_of_attackers(const Board<N>& board, Point stone, int count) {
  const Cell enemy = stone_of(opponent(color_of(board.cell(stone))));
  Bitboard<N> liberties;
  board.for_each_stone(stone, [&](Point point) {
    unsigned sides = 0;
    for (int i = 0; i < 4; ++i) {
      bool wanted = board.cell(point + Grid<N>::kSides[i]) == enemy;
      wanted &= board.liberty_count(point + Grid<N>::kSides[i]) == count;
      sides |= static_cast<unsigned>(wanted) << i;
    }
    for (; sides != 0; sides &= sides - 1) {
      liberties |= board.liberties(point + Grid<N>::kSides[std::countr_zero(sides)]);
    }
  });
  return liberties;
}

}  // namespace tobi
