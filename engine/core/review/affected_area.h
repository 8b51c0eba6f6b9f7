#pragma once

#include "engine/core/review/geometry.h"
#include "engine/core/review/review.h"

namespace tobi {

// A part of the board on which two maps of ownership differ.
struct AffectedArea {
  PointSet points;  // Without its fringe.
  // In points of the score: one that passes from one side to the other counts twice.
  double amount = 0;
  Vertex centre;
};

// The parts where `color` owns more in `high` than in `low`, and which touch `near`. Largest first,
// and followed by empty ones, so that there are at least two. The maps are Black's.
std::vector<AffectedArea> differences(Color color, const std::vector<float>& high,
                                      const std::vector<float>& low, const PointSet& near,
                                      int size);

// Where a suspect loses against the better move. Far from both and from the reply, the two searches
// differ only by chance.
std::vector<AffectedArea> stakes_of(Move played, const MoveReview& review, int size);

// From -1 (the opponent's) to 1 (`color`'s). There must be a point.
double mean_ownership(Color color, const std::vector<float>& ownership, const PointSet& points,
                      int size);

// Whether five sixths of the board have an owner.
bool is_mostly_settled(const std::vector<float>& ownership);

// "in the upper left", "on the right side".
std::string place_text(Vertex vertex, int size);

}  // namespace tobi
