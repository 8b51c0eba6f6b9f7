#pragma once

#include "engine/core/review/review.h"

namespace tobi {

// Those that lose more than the search's own error.
std::vector<std::size_t> costly_moves(const std::vector<MoveReview>& moves);

// The costly moves among `candidates` that teach most, in move order and still without reasons. No
// two are about the same point or stones, and each side gets its best lesson of each phase first.
std::vector<Mistake> choose_lessons(const ReviewedGame& game, const std::vector<MoveReview>& moves,
                                    std::vector<std::size_t> candidates,
                                    std::size_t most_for_each_side);

}  // namespace tobi
