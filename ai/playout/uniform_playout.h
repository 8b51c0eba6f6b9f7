#pragma once

#include "rules/board/board.h"
#include "rules/random.h"

namespace tobi {

// Plays random legal moves, other than into an own eye, until both sides pass. It measures the
// board alone, and is what other engines' light playouts can be compared with.
template <int N>
class UniformPlayout {
 public:
  explicit UniformPlayout(std::uint64_t seed) : random_(seed) {}

  // Returns the number of moves, passes included.
  int run(Board<N>& board, Color color) {
    count_ = 0;
    board.empty().for_each([&](Point point) { empty_[count_++] = point; });
    int moves = 0;
    for (int passes = 0; passes < 2 && moves < 3 * N * N; ++moves, color = opponent(color)) {
      const Point point = take_point(board, color);
      if (point == kPass) {
        board.pass();
        ++passes;
      } else {
        board.play(point, color, [&](Point removed, Color) { empty_[count_++] = removed; });
        passes = 0;
      }
    }
    return moves;
  }

 private:
  // The first playable point from a random place in the list.
  Point take_point(const Board<N>& board, Color color) {
    int place = static_cast<int>(random_.below(count_));
    for (int tried = 0; tried < count_; ++tried) {
      const Point point = empty_[place];
      if (is_playable(board, point, color)) {
        empty_[place] = empty_[--count_];
        return point;
      }
      place = place + 1 == count_ ? 0 : place + 1;
    }
    return kPass;
  }

  static bool is_playable(const Board<N>& board, Point point, Color color) {
    // One bit for each kind of cell that is there.
    unsigned sides = 0;
    for (const int side : Grid<N>::kSides) {
      sides |= 1U << static_cast<int>(board.cell(point + side));
    }
    const auto has = [&](Cell cell) { return (sides >> static_cast<int>(cell) & 1U) != 0; };
    if (has(Cell::kEmpty)) {
      return true;
    }
    const Cell enemy = stone_of(opponent(color));
    int flaws = has(Cell::kEdge) ? 1 : 0;
    for (const int diagonal : Grid<N>::kDiagonals) {
      flaws += board.cell(point + diagonal) == enemy ? 1 : 0;
    }
    bool playable = !board.is_suicide(point, color);
    playable &= flaws + (has(enemy) ? 2 : 0) >= 2;
    playable &= point != board.ko_point(color);
    return playable;
  }

  Random random_;
  std::array<Point, Grid<N>::kPoints> empty_{};
  int count_ = 0;
};

}  // namespace tobi
