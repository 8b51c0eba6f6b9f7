#pragma once

#include "rules/board/board.h"

namespace tobi {

inline constexpr int kLargestDeadShape = 6;

namespace nakade_detail {

template <int N>
bool holds(const Bitboard<N>& shape, Point point) {
  return point >= 0 && point < Grid<N>::kPoints && shape.test(point);
}

// How much of the shape lies on the point and its sides, plus one corner between two such sides.
template <int N>
int points_around(const Bitboard<N>& shape, Point point) {
  int sides = 0;
  for (const int side : Grid<N>::kSides) {
    sides += holds(shape, point + side) ? 1 : 0;
  }
  bool square = false;
  for (const int across : {-1, 1}) {
    for (const int up : {-Grid<N>::kStride, Grid<N>::kStride}) {
      square |= holds(shape, point + across) && holds(shape, point + up) &&
                holds(shape, point + across + up);
    }
  }
  return 1 + sides + (square ? 1 : 0);
}

// In a bent four whose bend is the board's corner, the middle of the long arm.
template <int N>
Point bent_four_point(const Bitboard<N>& shape, int board_size) {
  for (const int x : {0, board_size - 1}) {
    for (const int y : {0, board_size - 1}) {
      const Point corner = Grid<N>::point({x, y});
      const int across = x == 0 ? 1 : -1;
      const int up = y == 0 ? Grid<N>::kStride : -Grid<N>::kStride;
      if (shape.test(corner) && holds(shape, corner + across) && holds(shape, corner + up)) {
        return corner + (holds(shape, corner + 2 * across) ? across : up);
      }
    }
  }
  return kNoPoint;
}

}  // namespace nakade_detail

// The point that keeps an eye space of this shape to one eye, or kNoPoint if it makes two eyes
// whoever starts. Bent four in the corner counts as a dead shape.
template <int N>
Point vital_point(const Bitboard<N>& shape, int board_size) {
  const int size = shape.count();
  if (size > kLargestDeadShape) {
    return kNoPoint;
  }
  Point vital = kNoPoint;
  shape.for_each([&](Point point) {
    if (nakade_detail::points_around(shape, point) == size) {
      vital = point;
    }
  });
  return vital == kNoPoint && size == 4 ? nakade_detail::bent_four_point(shape, board_size) : vital;
}

// The vital point of the empty space around `start`, if that has three to six points and only
// `owner`'s stones around it. Otherwise kNoPoint.
template <int N>
Point nakade_point(const Board<N>& board, Point start, Color owner) {
  std::array<Point, kLargestDeadShape + 5> found{start};
  Bitboard<N> space = Bitboard<N>::of(start);
  int size = 1;
  for (int next = 0; next < size; ++next) {
    const Point point = found[next];
    bool open = false;
    for (const int side : Grid<N>::kSides) {
      const Cell neighbor = board.cell(point + side);
      open |= neighbor == stone_of(opponent(owner));
      found[size] = point + (side & -static_cast<int>(neighbor == Cell::kEmpty));
      size += space.insert(found[size]);
    }
    if (open || size > kLargestDeadShape) {
      return kNoPoint;
    }
  }
  return size < 3 ? kNoPoint : vital_point(space, board.size());
}

}  // namespace tobi
