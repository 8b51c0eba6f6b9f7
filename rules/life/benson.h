#pragma once

#include <algorithm>
#include <vector>

#include "rules/board/board.h"

namespace tobi {

// Benson's test: the `stones` that cannot be captured even if their owner always passes, provided
// that suicide is not allowed, together with their eyes. D. B. Benson, "Life in the game of Go",
// 1976.
//
// `graph` has `adjacent` and `flood`. `spaces` holds all its points but the stones, `safe` stones
// pass as they are, and no eye holds a point of `spoilt`.
template <typename Points, typename Graph>
Points pass_alive_zone(const Graph& graph, const Points& stones, const Points& spaces,
                       const Points& empty, const Points& safe = {}, const Points& spoilt = {}) {
  // Only a space whose empty points all touch the stones can be vital to a chain.
  Points rest = spaces - graph.flood((empty - graph.adjacent(stones)) | (spoilt & spaces), spaces);
  if ((rest & empty).count() < 2) {
    return safe;
  }
  struct Eye {
    Points space;
    Points border;
  };
  std::vector<Eye> eyes;
  for (; rest.any(); rest -= eyes.back().space) {
    const Points space = graph.flood(Points::of(rest.first()), rest);
    eyes.push_back({space, graph.adjacent(space) & stones});
  }
  Points alive = stones;
  for (Points before; before != alive;) {
    before = alive;
    for (Points untested = alive - safe; untested.any();) {
      const Points chain = graph.flood(Points::of(untested.first()), stones);
      const Points beside = graph.adjacent(chain);
      const auto is_vital = [&](const Eye& eye) {
        return (eye.border & chain).any() && ((eye.space & empty) - beside).none();
      };
      alive -= std::ranges::count_if(eyes, is_vital) < 2 ? chain : Points{};
      untested -= chain;
    }
    std::erase_if(eyes, [&](const Eye& eye) { return (eye.border - alive).any(); });
  }
  for (const Eye& eye : eyes) {
    alive |= eye.space;
  }
  return alive;
}

template <int N>
Bitboard<N> pass_alive_stones(const Board<N>& board, Color color) {
  using Points = Bitboard<N>;
  struct WholeBoard {
    Points adjacent(const Points& points) const { return points.adjacent(); }
    Points flood(const Points& seed, const Points& area) const { return seed.flood(area); }
  };
  const Points& stones = board.stones(color);
  return pass_alive_zone(WholeBoard{}, stones, board.on_board() - stones, board.empty()) & stones;
}

}  // namespace tobi
