#include "engine/core/review/affected_area.h"

#include <algorithm>
#include <cmath>
#include "engine/core/review/parameters.h"

namespace tobi {
namespace {

AffectedArea stake_in(const PointSet& region, const std::function<double(Vertex)>& change) {
  AffectedArea stake;
  double highest = 0;
  double x = 0;
  double y = 0;
  for (const Vertex vertex : to_vertices(region)) {
    stake.amount += change(vertex);
    highest = std::max(highest, change(vertex));
    x += change(vertex) * vertex.x;
    y += change(vertex) * vertex.y;
  }
  const auto remoteness = [&](Vertex vertex) {
    return std::abs(vertex.x - x / stake.amount) + std::abs(vertex.y - y / stake.amount);
  };
  for (const Vertex vertex : to_vertices(region)) {
    if (change(vertex) >= std::min(kReview.clear_change, highest / 2)) {
      if (stake.points.none() || remoteness(vertex) < remoteness(stake.centre)) {
        stake.centre = vertex;
      }
      stake.points.set(GameGrid::point(vertex));
    }
  }
  return stake;
}

}  // namespace

std::vector<AffectedArea> differences(Color color, const std::vector<float>& high,
                                      const std::vector<float>& low, const PointSet& near,
                                      int size) {
  const auto change = [&](Vertex vertex) {
    return sign(color) * static_cast<double>(high[vertex.index(size)] - low[vertex.index(size)]);
  };
  PointSet changed;
  PointSet::square(size).for_each([&](Point point) {
    if (change(GameGrid::vertex(point)) > kReview.least_change) {
      changed.set(point);
    }
  });
  std::vector<AffectedArea> stakes(2);
  while ((changed & near).any()) {
    // A part goes on across a line of settled stones.
    PointSet region;
    for (PointSet grown = PointSet::of((changed & near).first()); grown != region;) {
      region = grown;
      const PointSet step = (region | region.adjacent()) & PointSet::square(size);
      grown = (step | step.adjacent()) & changed;
    }
    changed -= region;
    const AffectedArea stake = stake_in(region, change);
    stakes.insert(
        std::find_if(stakes.begin(), stakes.end(),
                     [&](const AffectedArea& other) { return other.amount < stake.amount; }),
        stake);
  }
  return stakes;
}

std::vector<AffectedArea> stakes_of(Move played, const MoveReview& review, int size) {
  PointSet near = surroundings(played.vertex, size) | surroundings(review.better(), size);
  // A reply that comes after either move is not the mistake's doing.
  if (const Vertex reply = review.after.best_line.front();
      reply != review.after_better->best_line.front()) {
    near |= surroundings(reply, size);
  }
  return differences(played.color, review.after_better->ownership, review.after.ownership, near,
                     size);
}

double mean_ownership(Color color, const std::vector<float>& ownership, const PointSet& points,
                      int size) {
  double sum = 0;
  for (const Vertex vertex : to_vertices(points)) {
    sum += ownership[vertex.index(size)];
  }
  return sign(color) * sum / points.count();
}

bool is_mostly_settled(const std::vector<float>& ownership) {
  return 6 * std::ranges::count_if(ownership, [](float owner) { return std::abs(owner) < 0.5F; }) <
         std::ssize(ownership);
}

std::string place_text(Vertex vertex, int size) {
  constexpr std::array<std::string_view, 9> kPlaces{
      "in the lower left", "on the lower side", "in the lower right",
      "on the left side",  "in the centre",     "on the right side",
      "in the upper left", "on the upper side", "in the upper right"};
  const auto third = [&](int line) { return (6 * line + 3) / (2 * size); };
  return std::string(kPlaces[3 * third(vertex.y) + third(vertex.x)]);
}

}  // namespace tobi
