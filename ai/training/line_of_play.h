#pragma once

#include <vector>

#include "ai/training/teacher_inputs.h"

namespace tobi {

// A game as the network and its teacher see it: the board, and a little of its past.
template <int N>
class LineOfPlay {
 public:
  LineOfPlay(const Board<N>& board, Color to_move)
      : start_(board), board_(board), first_(to_move) {}

  const Board<N>& board() const { return board_; }
  Color to_move() const { return mover(std::ssize(moves_)); }

  void play(Point point) {
    play(board_, point, to_move());
    moves_.push_back(point);
  }

  // As if the position had been set up.
  void forget_moves() { *this = LineOfPlay(board_, to_move()); }

  NetworkInputs inputs() const {
    NetworkInputs inputs;
    describe_position(board_, to_move(), last_moves<4>(), inputs);
    return inputs;
  }

  VertexMap<std::uint32_t> teacher_inputs() const {
    const Board<N> one_ago = board_before(1);
    const Board<N> two_ago = board_before(2);
    return describe_for_teacher<N>({&board_, &one_ago, &two_ago}, to_move(), last_moves<5>());
  }

 private:
  static void play(Board<N>& board, Point point, Color color) {
    if (point == kPass) {
      board.pass();
    } else {
      board.play(point, color);
    }
  }

  Color mover(std::ptrdiff_t number) const { return number % 2 == 0 ? first_ : opponent(first_); }

  template <std::size_t Count>
  std::array<Point, Count> last_moves() const {
    std::array<Point, Count> last;
    last.fill(kNoPoint);
    std::copy_n(moves_.rbegin(), std::min(Count, moves_.size()), last.begin());
    return last;
  }

  Board<N> board_before(int plies) const {
    Board<N> board = start_;
    for (int number = 0; number < std::ssize(moves_) - plies; ++number) {
      play(board, moves_[number], mover(number));
    }
    return board;
  }

  Board<N> start_;
  Board<N> board_;
  Color first_;
  std::vector<Point> moves_;
};

}  // namespace tobi
