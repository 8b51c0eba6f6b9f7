#pragma once

#include <vector>

#include "ai/network/evaluator.h"
#include "ai/search/puct/node.h"

namespace tobi {

// The symmetries that leave the position as it is.
template <int N>
std::vector<int> symmetries_of(const Board<N>& board, const Bitboard<N>& playable) {
  std::vector<int> found{0};
  for (int symmetry = 1; symmetry < kSymmetries; ++symmetry) {
    bool holds = true;
    board.on_board().for_each([&](Point point) {
      const Point image = Grid<N>::point(turned(Grid<N>::vertex(point), symmetry, board.size()));
      holds &=
          board.cell(point) == board.cell(image) && playable.test(point) == playable.test(image);
    });
    if (holds) {
      found.push_back(symmetry);
    }
  }
  return found;
}

// One of each set of like moves stands for them all. `seed` picks which, so that openings vary.
template <int N>
void merge_symmetric_moves(std::vector<PuctEdge>& edges, const Board<N>& board,
                           const std::vector<int>& symmetries, std::uint64_t seed) {
  const auto image = [&](Point move, int symmetry) {
    return move == kPass ? kPass
                         : Grid<N>::point(turned(Grid<N>::vertex(move), symmetry, board.size()));
  };
  std::vector<PuctEdge> merged;
  PointMap<N, int> place;
  place.fill(-1);
  for (const PuctEdge& edge : edges) {
    if (place[edge.move] >= 0) {
      PuctEdge& first = merged[place[edge.move]];
      first = PuctEdge::untried(first.move, std::min(1.0F, first.prior() + edge.prior()));
      continue;
    }
    for (const int symmetry : symmetries) {
      place[image(edge.move, symmetry)] = static_cast<int>(merged.size());
    }
    merged.push_back(edge);
    merged.back().move =
        static_cast<std::int16_t>(image(edge.move, symmetries[seed % symmetries.size()]));
  }
  edges = std::move(merged);
}

}  // namespace tobi
