#pragma once

#include <cstdint>

#include "rules/board/size_class.h"
#include "rules/life/benson.h"
#include "rules/life/enclosure.h"

namespace tobi {

enum class Unconditional : std::uint8_t {
  kUndecided,
  kAlive,
  kDead,
  kBlackTerritory,
  kWhiteTerritory
};

// A stone is alive, dead or undecided; an empty point is territory or undecided.
template <int N>
Unconditional unconditional_status(const Board<N>& board, Point point) {
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const Bitboard<N> alive = pass_alive_stones(board, color);
    if (alive.test(point)) {
      return Unconditional::kAlive;
    }
    if (alive.none() || board.cell(point) == stone_of(color)) {
      continue;
    }
    // An enclosure can take a search, so only the one around the point is examined.
    const Bitboard<N> region = Bitboard<N>::of(point).flood(board.on_board() - alive);
    const bool can_live = with_size_class(board.size(), [&](auto n) {
      return Enclosure<n()>(convert<n()>(region), color).can_invader_live(Board<n()>(board));
    });
    if (can_live) {
      continue;
    }
    if (board.cell(point) != Cell::kEmpty) {
      return Unconditional::kDead;
    }
    return color == Color::kBlack ? Unconditional::kBlackTerritory : Unconditional::kWhiteTerritory;
  }
  return Unconditional::kUndecided;
}

}  // namespace tobi
