#include "ai/life/local_region.h"

#include <algorithm>

#include "ai/life/groups.h"

namespace tobi {

std::optional<LocalRegion> LocalRegion::around(const GameBoard& board, const PointSet& focus,
                                               const PointSet& area, const PointSet& safe,
                                               Color outsider) {
  LocalRegion region;
  PointSet inside;
  const auto beyond = [&] { return (inside.adjacent() & board.on_board()) - inside - safe; };
  for (PointSet ring = whole_chains(board, focus);
       ring.any() && (inside | ring).count() <= kMaxSpots;
       ring = whole_chains(board, beyond() & area)) {
    ring.for_each([&](Point point) { region.points.push_back(point); });
    inside |= ring;
  }
  if (inside.none()) {
    return std::nullopt;
  }
  region.is_closed = beyond().none();
  region.all = region.spots(inside);
  std::array<PointSet, 2> walls;
  for (const Color color : kColors) {
    walls[index(color)] =
        ((safe & board.stones(color)) - inside) | (color == outsider ? beyond() : PointSet{});
    region.beside_safe[index(color)] = region.spots(walls[index(color)].adjacent() & inside);
  }
  region.all.for_each([&](Spot spot) {
    const PointSet point = PointSet::of(region.points[spot]);
    const PointSet beside = (point.shifted<1>() | point.shifted<-1>()) & board.on_board();
    const PointSet corners =
        (beside.shifted<GameGrid::kStride>() | beside.shifted<-GameGrid::kStride>()) &
        board.on_board();
    region.neighbors[spot] = region.spots(point.adjacent());
    region.diagonals[spot] = region.spots(corners);
    for (int color = 0; color < 2; ++color) {
      region.diagonals_to_falsify[color][spot] = static_cast<std::int8_t>(
          (corners.count() == 4 ? 2 : 1) - (corners & walls[color]).count());
    }
  });
  return region;
}

Spot LocalRegion::spot(Point point) const {
  const auto found = std::ranges::find(points, point);
  return found == points.end() ? kNoSpot : static_cast<Spot>(found - points.begin());
}

Spots LocalRegion::spots(const PointSet& wanted) const {
  Spots result;
  for (Spot spot = 0; spot < std::ssize(points); ++spot) {
    if (wanted.test(points[spot])) {
      result.set(spot);
    }
  }
  return result;
}

PointSet LocalRegion::points_of(const Spots& set) const {
  PointSet result;
  set.for_each([&](Spot spot) { result.set(points[spot]); });
  return result;
}

}  // namespace tobi
