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
    // In locals, which no store to the board can change.
    Random random = random_;
    std::int16_t* end = empty_.data();
    const auto add = [&](Point point, auto...) { *end++ = static_cast<std::int16_t>(point); };
    board.empty().for_each(add);
    int moves = 0;
    Random::Draw draw = random.draw();
    for (int passes = 0; passes < 2 && moves < 3 * N * N; ++moves, color = opponent(color)) {
      // Drawn a move ahead, so that a mispredicted branch does not wait for it.
      std::int16_t* start = &empty_[std::exchange(draw, random.draw()).below(end - empty_.data())];
      if (std::int16_t* found = find_playable(board, color, start, end)) {
        board.play(std::exchange(*found, *--end), color, add);
        passes = 0;
      } else {
        board.pass();
        ++passes;
      }
    }
    random_ = random;
    return moves;
  }

 private:
  // The first in the list from `start` on, going round.
  std::int16_t* find_playable(const Board<N>& board, Color color, std::int16_t* start,
                              std::int16_t* end) {
    for (std::int16_t* place = start; place != end;) {
      if (is_playable(board, *place, color)) {
        return place;
      }
      place = ++place == end ? empty_.data() : place;
      if (place == start) {
        break;
      }
    }
    return nullptr;
  }

  static bool is_playable(const Board<N>& board, WidePoint point, Color color) {
    // The lower bit of each cell of the 3x3 square: a byte for each column.
    constexpr std::uint32_t kSides = 0x041104;
    constexpr std::uint32_t kDiagonals = 0x110011;
    constexpr int kUp = Grid<N>::kStride;
    const std::uint32_t square = board.four_cells(point - kUp - 1) +
                                 4 * board.four_cells(point - 1) +
                                 16 * board.four_cells(point + kUp - 1);
    // An edge counts as both.
    const std::uint32_t own = square >> index(color);
    const std::uint32_t enemy = square >> index(opponent(color));
    if ((~(own | enemy) & kSides) != 0) {
      return true;
    }
    const int flaws = std::popcount(enemy & ~own & kDiagonals) + ((enemy & kSides) != 0 ? 1 : 0);
    const bool is_eye = flaws + ((~own & kSides) != 0 ? 2 : 0) < 2;
    return !is_eye && point != board.ko_point(color) && !board.is_suicide(point, color);
  }

  Random random_;
  std::array<std::int16_t, Grid<N>::kPoints> empty_{};
};

}  // namespace tobi
