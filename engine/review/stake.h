#pragma once

#include "engine/review/review.h"

namespace tobi {

// A connected part of the board on which two maps of ownership differ.
struct Stake {
  PointSet points;
  // In points of the score: one that passes from one side to the other counts twice.
  double amount = 0;
  Vertex centre;
};

// The part where `color` owns most in `high` that it does not in `low`. The maps are Black's.
Stake largest_difference(Color color, const std::vector<float>& high, const std::vector<float>& low,
                         int size);

// Where a suspect move loses most against the better one.
Stake find_stake(Color mover, const MoveReview& review, int size);

// From -1 (the opponent's) to 1 (`color`'s). There must be a point.
double mean_ownership(Color color, const std::vector<float>& ownership, const PointSet& points,
                      int size);

// "in the upper left", "on the right side".
std::string place_text(Vertex vertex, int size);

}  // namespace tobi
