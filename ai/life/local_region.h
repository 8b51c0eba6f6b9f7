#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/game.h"

namespace tobi {

// A point of a LocalRegion, and a set of them. Whatever the board's size, that is two words.
using Spot = int;
using Spots = Bitboard<9>;
inline constexpr int kMaxSpots = 64 * Spots::kWords;
inline constexpr Spot kNoSpot = -1;

// The part of the board on which a proof is sought, as a graph. All around it stand stones that
// cannot be captured.
struct LocalRegion {
  // The points of `area` that `focus` reaches without crossing `safe` stones, or the nearest that
  // fit. Whatever else lies beyond is counted as safe stones of `outsider`, so a win for the other
  // colour holds on the whole board. Gives nothing if `focus` itself is too large.
  static std::optional<LocalRegion> around(const GameBoard& board, const PointSet& focus,
                                           const PointSet& area, const PointSet& safe,
                                           Color outsider);

  Spot spot(Point point) const;
  Spots spots(const PointSet& wanted) const;
  PointSet points_of(const Spots& set) const;

  Spots adjacent(const Spots& set) const {
    Spots result;
    set.for_each([&](Spot spot) { result |= neighbors[spot]; });
    return result;
  }

  // `seed`, grown for as far as it connects through `area`.
  Spots flood(Spots seed, const Spots& area) const {
    for (Spots fresh = seed; fresh.any(); seed |= fresh) {
      fresh = (adjacent(fresh) & area) - seed;
    }
    return seed;
  }

  std::vector<Point> points;  // By spot, nearest first.
  std::array<Spots, kMaxSpots> neighbors;
  std::array<Spots, kMaxSpots> diagonals;
  // For each colour, how many more diagonals it must hold to make an eye on a spot false.
  std::array<std::array<std::int8_t, kMaxSpots>, 2> diagonals_to_falsify;
  Spots all;
  std::array<Spots, 2> beside_safe;  // For each colour, the spots beside its safe stones.
  bool is_closed = true;             // Nothing was counted as the outsider's.
};

}  // namespace tobi
