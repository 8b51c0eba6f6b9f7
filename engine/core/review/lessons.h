#pragma once

#include "engine/core/review/review.h"

namespace tobi {

// One side's moves that lose more than the search's own error, the costliest first.
std::vector<std::size_t> costly_moves(const ReviewedGame& game,
                                      const std::vector<MoveReview>& moves, Color color);

// The moves among one side's `candidates` that teach most, in move order and still without reasons.
// The costliest is always one. No two are about the same point or stones, and each phase gets its
// best lesson first.
std::vector<Mistake> choose_lessons(const ReviewedGame& game, const std::vector<MoveReview>& moves,
                                    std::vector<std::size_t> candidates, std::size_t most);

// The first move of the middle game, and of the endgame.
std::array<std::size_t, 2> phase_starts(int size, const std::vector<MoveReview>& moves);

}  // namespace tobi
