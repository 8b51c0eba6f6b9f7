#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "ai/walled_group.h"
#include "engine/core/practice/exercise.h"

namespace tobi::practice {

// How a problem ends for the pupil, worst first.
enum class Result : std::uint8_t { kFailure, kKo, kSuccess };

struct LikelyMove {
  Vertex move;
  float chance;
};

// The legal moves among `points` for the side to move, as likely as a person of this skill is to
// choose each of them. The likeliest comes first.
std::vector<LikelyMove> likely_moves(const Game& game, const PointSet& points, int skill);

// Reads out a problem of capture or of life. Each `game` is the problem's position, and the moves
// that have been played from it in turn.
class LocalReader {
 public:
  // In positions. The first is for choosing among moves, and the second for a verdict.
  static constexpr int kQuick = 2'000;
  static constexpr int kCareful = 30'000;

  explicit LocalReader(const Exercise& exercise);

  // With best play from here.
  Result result(const Game& game, int positions = kCareful);
  Result result_after(const Game& game, Vertex move, int positions = kCareful);
  // Where a move may matter.
  PointSet area(const Game& game) const;
  bool is_target_taken(const Game& game) const;

  // The most natural move with which the side to move gets `best`, which must be the result.
  Vertex best_move(const Game& game, Result best, int positions = kCareful);
  // For the side that loses: the threat that is hardest to answer, if one is worth playing.
  std::optional<Vertex> resistance(const Game& game);

 private:
  Result for_pupil(bool attacker_wins) const {
    return attacker_wins == (pupil_ != owner_) ? Result::kSuccess : Result::kFailure;
  }
  Result result_of_capture(const Game& game) const;
  bool is_threat(Game game, Vertex move);
  float chance_to_refute(Game game, Vertex threat);

  Color pupil_;
  Color owner_;
  Vertex target_;
  std::unique_ptr<WalledGroup> walled_;  // For life and death.
};

}  // namespace tobi::practice
