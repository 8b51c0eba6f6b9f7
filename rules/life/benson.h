#pragma once

#include <algorithm>
#include <vector>

#include "rules/board/board.h"

namespace tobi {

// The stones of `color` that cannot be captured even if their owner always passes, provided that
// suicide is not allowed. D. B. Benson, "Life in the game of Go", 1976.
template <int N>
Bitboard<N> pass_alive_stones(const Board<N>& board, Color color) {
  using Points = Bitboard<N>;
  const Points& stones = board.stones(color);
  const Points empty = board.empty();
  struct Region {
    Points border;
    Points empty;
  };
  // Only a region whose empty points all touch the stones can be vital to a chain.
  std::vector<Region> regions;
  const Points inside = board.on_board() - stones;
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

}  // namespace tobi
