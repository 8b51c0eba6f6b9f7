#include "engine/review/stake.h"

#include <cmath>

namespace tobi {

Stake largest_difference(Color color, const std::vector<float>& high, const std::vector<float>& low,
                         int size) {
  // Less is noise, and would join parts that have nothing to do with each other.
  constexpr double kLeastChange = 0.15;
  const auto change = [&](Vertex vertex) {
    return sign(color) * static_cast<double>(high[vertex.index(size)] - low[vertex.index(size)]);
  };
  PointSet changed;
  PointSet::square(size).for_each([&](Point point) {
    if (change(GameGrid::vertex(point)) > kLeastChange) {
      changed.set(point);
    }
  });
  Stake largest;
  changed.for_each_region([&](const PointSet& region) {
    double amount = 0;
    double x = 0;
    double y = 0;
    const std::vector<Vertex> vertices = to_vertices(region);
    for (const Vertex vertex : vertices) {
      amount += change(vertex);
      x += change(vertex) * vertex.x;
      y += change(vertex) * vertex.y;
    }
    if (amount <= largest.amount) {
      return;
    }
    const auto remoteness = [&](Vertex vertex) {
      return std::abs(vertex.x - x / amount) + std::abs(vertex.y - y / amount);
    };
    largest = {region, amount, vertices.front()};
    for (const Vertex vertex : vertices) {
      largest.centre = remoteness(vertex) < remoteness(largest.centre) ? vertex : largest.centre;
    }
  });
  return largest;
}

Stake find_stake(Color mover, const MoveReview& review, int size) {
  return largest_difference(mover, review.after_better->ownership, review.after.ownership, size);
}

double mean_ownership(Color color, const std::vector<float>& ownership, const PointSet& points,
                      int size) {
  double sum = 0;
  for (const Vertex vertex : to_vertices(points)) {
    sum += ownership[vertex.index(size)];
  }
  return sign(color) * sum / points.count();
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
