#include "engine/core/text/exhibit.h"

#include <algorithm>

namespace tobi {

void Exhibit::number(const std::vector<Vertex>& line) {
  for (std::size_t i = 0; i < std::min<std::size_t>(line.size(), 9); ++i) {
    if (!line[i].is_pass() && !game.stone_at(line[i])) {
      marks.emplace(line[i], static_cast<char>('1' + i));
    }
  }
}

void Exhibit::mark(const PointSet& points, char symbol) {
  for (const Vertex point : to_vertices(points)) {
    marks[point] = symbol;
  }
}

void Exhibit::mark_stones(const PointSet& stones) {
  mark(stones & game.board().stones(Color::kBlack), 'x');
  mark(stones & game.board().stones(Color::kWhite), 'o');
}

BoardPart part_around(const PointSet& points, int size) {
  const int last = size - 1;
  if (points.none()) {
    return {{0, 0}, {last, last}};
  }
  Vertex low{last, last};
  Vertex high{0, 0};
  for (const Vertex point : to_vertices(points)) {
    low = {std::min(low.x, point.x - 1), std::min(low.y, point.y - 1)};
    high = {std::max(high.x, point.x + 1), std::max(high.y, point.y + 1)};
  }
  const auto from = [](int first) { return first <= 2 ? 0 : first; };
  const auto to = [&](int end) { return end >= last - 2 ? last : end; };
  return {{from(low.x), from(low.y)}, {to(high.x), to(high.y)}};
}

}  // namespace tobi
