#pragma once

#include "engine/core/review/review.h"

namespace tobi {

// How much the solver may read for a reason, as in LifeLimits.
inline constexpr std::int64_t kEffortForReview = 100'000;
inline constexpr std::int64_t kEffortForAnswer = 8'000;

// The simplest cause of a loss that can be checked on the board. The change in ownership says where
// to look. A capture, a death or a cut is stated as a fact only if reading confirms it. `review`
// needs its `after_better`. For what a move achieves, explain a pass in its place.
Reason explain_mistake(const Game& before, Move move, const MoveReview& review,
                       std::int64_t effort = kEffortForReview);

// What went wrong, for a player of this skill. It does not give the better move away.
std::string fault_text(const Reason& reason, int skill);
// "E5 was better: it saves them."
std::string remedy_text(const Reason& reason);

}  // namespace tobi
