#pragma once

#include <algorithm>
#include <array>

#include "ai/network/inputs.h"

namespace tobi {

// Describing a position costs far more than playing a move, so one size class serves all boards.
inline constexpr int kLargestTrainingSize = 19;
using TrainingBoard = Board<kLargestTrainingSize>;
using TrainingGrid = Grid<kLargestTrainingSize>;
using TrainingPoints = Bitboard<kLargestTrainingSize>;

// A board, with as much of its past as the network and its teacher are told.
class TrainingPosition {
 public:
  // Newest first. Each is a point, kPass or kNoPoint.
  using History = std::array<Point, 5>;

  explicit TrainingPosition(int size) : board_(size) { forget_history(); }

  const TrainingBoard& board() const { return board_; }
  Color to_move() const { return to_move_; }
  const History& history() const { return history_; }

  // The stones of one or two moves ago, which must be in the history.
  TrainingBoard earlier_board(int moves_ago) const {
    const auto& [black, white] = earlier_stones_[moves_ago - 1];
    return {board_.size(), black, white};
  }

  bool is_legal(Move move) const {
    return move.vertex.is_pass() || (move.vertex.is_on_board(board_.size()) &&
                                     board_.is_legal(TrainingGrid::point(move.vertex), move.color));
  }

  // Takes a legal move. One out of turn starts a new history.
  void play(Move move) {
    if (move.color != to_move_) {
      forget_history();
    }
    earlier_stones_[1] = earlier_stones_[0];
    earlier_stones_[0] = {board_.stones(Color::kBlack), board_.stones(Color::kWhite)};
    std::shift_right(history_.begin(), history_.end(), 1);
    history_[0] = TrainingGrid::point(move.vertex);
    if (move.vertex.is_pass()) {
      board_.pass();
    } else {
      board_.play(history_[0], move.color);
    }
    to_move_ = opponent(move.color);
  }

  // A set-up stone is no part of the history.
  void set_up(Move stone) {
    play(stone);
    forget_history();
  }

  void forget_history() { history_.fill(kNoPoint); }

  NetworkInputs inputs() const {
    NetworkInputs inputs;
    describe_position(board_, to_move_, {history_[0], history_[1], history_[2], history_[3]},
                      inputs);
    return inputs;
  }

 private:
  TrainingBoard board_;
  Color to_move_ = Color::kBlack;
  History history_{};
  std::array<std::array<TrainingPoints, 2>, 2> earlier_stones_{};
};

}  // namespace tobi
