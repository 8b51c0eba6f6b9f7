#pragma once

#include <algorithm>
#include <vector>

#include "rules/board.h"

namespace tobi {

// The stones of `color` that cannot be captured even if their owner always passes, with or without
// suicide. D. B. Benson, "Life in the game of Go", 1976.
template <int N>
Bitboard<N> pass_alive_stones(const Bitboard<N>& stones, const Bitboard<N>& empty,
                              const Bitboard<N>& on_board) {
  using Points = Bitboard<N>;
  struct Region {
    Points border;
    Points empty;
  };
  // Only a region whose empty points all touch the stones can be vital to a chain.
  std::vector<Region> regions;
  const Points inside = on_board - stones;
  const Points open = (empty - stones.adjacent()).flood(inside);
  (inside - open).for_each_region([&](const Points& region) {
    regions.push_back({region.adjacent() & stones, region & empty});
  });

  Points alive = stones;
  for (Points before; before != alive;) {
    before = alive;
    before.for_each_region([&](const Points& chain) {
      const Points beside = chain.adjacent();
      const auto is_vital = [&](const Region& region) {
        return (region.border & chain).any() && (region.empty - beside).none();
      };
      if (std::count_if(regions.begin(), regions.end(), is_vital) < 2) {
        alive -= chain;
      }
    });
    std::erase_if(regions, [&](const Region& region) { return (region.border - alive).any(); });
  }
  return alive;
}

template <int N>
Bitboard<N> pass_alive_stones(const Board<N>& board, Color color) {
  return pass_alive_stones(board.stones(color), board.empty(), board.on_board());
}

}  // namespace tobi
