#pragma once

#include <algorithm>
#include <array>

#include "rules/board/board.h"

namespace tobi {

// A position in the course of filling its neutral points, as one side, the owner, sees it.
template <int N>
struct DameFilling {
  using Points = Bitboard<N>;

  Board<N> board;
  Points dead;      // Also where dead stones stood, until those points are played on.
  Points defences;  // The owner's moves inside its territory.
  Points lost;      // The owner's stones that no defence saves.

  Points living(Color color) const { return board.stones(color) - dead; }
  Points open() const { return board.empty() | dead; }

  // The open points that only the living stones of `color` reach.
  Points enclosed(Color color) const {
    return (living(color).flood(open()) & open()) - living(opponent(color)).flood(open());
  }

  // Whether the move is legal and leaves the living stones on the board.
  bool is_peaceful(Point move, Color color) const {
    const auto takes_living = [&](int side) {
      return board.cell(move + side) == stone_of(opponent(color)) &&
             board.liberty_count(move + side) == 1 && !dead.test(move + side);
    };
    return board.is_legal(move, color) &&
           std::none_of(Grid<N>::kSides.begin(), Grid<N>::kSides.end(), takes_living);
  }

  DameFilling after(Point move, Color color) const {
    DameFilling next = *this;
    next.board.play(move, color);
    next.board.pass();
    next.dead.reset(move);
    return next;
  }
};

}  // namespace tobi
