#include "ai/life/frame.h"

#include <algorithm>
#include <cmath>

namespace tobi {
namespace {

// Enough for a wall with eyes.
constexpr int kFrameWidth = 2;
constexpr int kLeastFrame = 9;

// The lines that are wanted along one axis.
struct Span {
  Span(const std::vector<Vertex>& fight, int Vertex::*axis, int board_size) {
    const auto [lowest, highest] = std::ranges::minmax(fight, {}, axis);
    first = std::max(lowest.*axis - kFrameWidth, 0);
    length = std::min(highest.*axis + kFrameWidth, board_size - 1) - first + 1;
  }

  int start(int size, int board_size) const {
    return std::clamp(first - (size - length) / 2, 0, board_size - size);
  }

  int first;
  int length;
};

// Shares out the whole board. A point in doubt goes to whoever holds the nearest clear one.
std::array<PointSet, 2> spheres(const GameBoard& board, const PointSet& fight,
                                const Ownership& ownership) {
  std::array<PointSet, 2> held;
  board.on_board().for_each([&](Point point) {
    if (std::abs(ownership[point]) > (fight.test(point) ? 0.6F : 0.3F)) {
      held[ownership[point] > 0 ? 0 : 1].set(point);
    }
  });
  for (int step = 0; step < 2 * board.size(); ++step) {
    for (PointSet& sphere : held) {
      sphere |= (sphere.adjacent() & board.on_board()) - held[0] - held[1];
    }
  }
  return held;
}

}  // namespace

Frame::Frame(const GameBoard& board) : size_(board.size()), fight_(board.on_board()) {}

Frame::Frame(const GameBoard& board, const PointSet& fight, const Ownership& ownership)
    : fight_(fight) {
  const Span columns(to_vertices(fight), &Vertex::x, board.size());
  const Span rows(to_vertices(fight), &Vertex::y, board.size());
  size_ = std::min(std::max({columns.length, rows.length, kLeastFrame}), board.size());
  corner_ = GameGrid::point({columns.start(size_, board.size()), rows.start(size_, board.size())});
  const PointSet square = PointSet::square(size_);
  const std::array<PointSet, 2> held = spheres(board, fight, ownership);
  for (const Color color : kColors) {
    // No stone of the fight loses a liberty.
    const PointSet liberties = (fight & board.stones(opponent(color))).adjacent() & board.empty();
    const PointSet outside = held[index(color)] - fight - liberties;
    PointSet& wall = walls_[index(color)];
    square.for_each([&](Point point) {
      if (outside.test(point + corner_)) {
        wall.set(point);
      }
    });
    (wall - (square - wall).adjacent()).for_each([&](Point point) {
      // Eyes, on every other line from the nearest edge.
      const auto [x, y] = GameGrid::vertex(point);
      if (std::min(x, size_ - 1 - x) % 2 == 0 && std::min(y, size_ - 1 - y) % 2 == 0 &&
          (PointSet::of(point).adjacent() & (square - wall)).none()) {
        wall.reset(point);
      }
    });
  }
}

PointSet Frame::shown(const PointSet& points) const {
  PointSet result;
  (points & fight_).for_each([&](Point point) { result.set(shown(point)); });
  return result;
}

GameBoard Frame::shown(const GameBoard& board) const {
  std::array<PointSet, 2> stones;
  for (const Color color : kColors) {
    stones[index(color)] = shown(board.stones(color)) | walls_[index(color)];
  }
  // A chain that has its liberties outside the frame must not be shown with none.
  const PointSet empty = PointSet::square(size_) - stones[0] - stones[1];
  for (PointSet& own : stones) {
    own = (empty.adjacent() & own).flood(own);
  }
  GameBoard result(size_, stones[0], stones[1]);
  for (const Color color : kColors) {
    if (const Point ko = board.ko_point(color); ko != kNoPoint && fight_.test(ko)) {
      result.set_ko(shown(ko), color);
    }
  }
  return result;
}

}  // namespace tobi
