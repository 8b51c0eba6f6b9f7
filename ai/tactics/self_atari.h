#pragma once

#include "ai/tactics/liberties.h"
#include "ai/tactics/nakade.h"

namespace tobi {

enum class SelfAtari : std::uint8_t {
  kNone,
  kOneStone,
  kTwoStones,
  kDeadShape,  // Fills the last eye of a surrounded group with a shape that kills it.
  kBlunder,    // Playouts never play these, which is what keeps a seki.
};
inline constexpr int kSelfAtariKinds = 5;

// For a legal move that captures nothing.
template <int N>
SelfAtari classify_self_atari(const Board<N>& board, Point point, Color color) {
  Bitboard<N> liberties = liberties_after(board, point, color);
  if (liberties.count() > 1) {
    return SelfAtari::kNone;
  }
  Bitboard<N> shape = Bitboard<N>::of(point);
  for (const int side : Grid<N>::kSides) {
    if (board.cell(point + side) == stone_of(color)) {
      if (board.chain_size(point + side) >= kLargestDeadShape) {
        return SelfAtari::kBlunder;
      }
      shape |= board.chain_stones(point + side);
    }
  }
  const int size = shape.count();
  if (size == 1) {
    return SelfAtari::kOneStone;
  }
  // A sacrifice kills only if the stones around it have nothing else to live on.
  liberties.set(point);
  Bitboard<N> liberties_around;
  (shape.adjacent() & board.stones(opponent(color))).for_each([&](Point stone) {
    liberties_around |= board.liberties(stone);
  });
  if ((liberties_around - liberties).none() && vital_point(shape, board.size()) != kNoPoint) {
    return SelfAtari::kDeadShape;
  }
  return size == 2 ? SelfAtari::kTwoStones : SelfAtari::kBlunder;
}

}  // namespace tobi
