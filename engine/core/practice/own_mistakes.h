#pragma once

#include "engine/core/practice/exercise.h"
#include "engine/core/review/review.h"

namespace tobi::practice {

// The listed mistakes for which a deeper search finds a clear gap between a few right moves and the
// rest. `name` completes "Move 57 of ...". It takes the options' playouts and threads.
std::vector<Exercise> exercises_from(const ReviewedGame& game, const Review& review,
                                     const std::string& name, const ReviewOptions& options);

// For a mistake that the pupil asks to practise, however clear it is. The side to move errs.
Exercise exercise_at(const Game& game, Vertex better, double black_lead);

}  // namespace tobi::practice
