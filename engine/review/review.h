#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/player/settings.h"
#include "engine/review/reviewed_game.h"

namespace tobi {

// Scores and win rates are Black's.
struct Assessment {
  double lead = 0;
  double win_rate = 0.5;
  std::vector<Vertex> best_line;  // For the side to move; never empty.
  std::vector<float> ownership;   // By Vertex::index.
};

struct MoveReview {
  Assessment before;
  Assessment after;
  double loss = 0;  // In points, for the mover.
};

struct Mistake {
  std::size_t number;  // From 0.
  std::string reason;  // A sentence, or empty if none can be proved.
};

struct Review {
  std::vector<MoveReview> moves;
  std::array<std::vector<Mistake>, 2> mistakes;  // By colour, costliest first.
};

// Takes the share that is done. It is called by one thread at a time.
using Progress = std::function<void(double)>;

// Searches every position, then more deeply around the moves that seem to have cost most.
Review review_game(const ReviewedGame& game, const Settings& settings, int mistakes_for_each_side,
                   const Progress& progress);

}  // namespace tobi
