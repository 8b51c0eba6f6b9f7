#pragma once

#include <memory>

#include "ai/life/frame.h"
#include "ai/network/evaluator.h"

namespace tobi {

// The strong network's policy and ownership, by point. Each thread needs its own.
class NetworkView {
 public:
  // What one look costs, in positions of the proof search.
  static int effort(const Frame& frame) { return 2 * frame.size() * frame.size(); }

  // Fills in the points of the frame's fight, where the recent moves must lie too.
  void look(const Frame& frame, const GameBoard& board, Color mover,
            RecentMoves recent = kNoRecentMoves) {
    for (Point& move : recent) {
      move = frame.shown(move);
    }
    describe_position(frame.shown(board), mover, recent, inputs_);
    evaluator_.evaluate(mode_, inputs_, static_cast<int>(board.hash() % kSymmetries), output_);
    frame.fight().for_each([&](Point point) {
      const int place = GameGrid::vertex(frame.shown(point)).index(frame.size());
      logits[point] = output_.policy[place];
      ownership[point] = static_cast<float>(sign(mover)) * output_.ownership[place];
    });
  }

  PointMap<kMaxBoardSize, float> logits;
  Ownership ownership;

 private:
  NetworkMode mode_ = NetworkMode::strong(Counting::kArea);
  Evaluator evaluator_;
  NetworkInputs inputs_;
  NetworkOutput output_{};
};

}  // namespace tobi
