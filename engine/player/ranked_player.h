#pragma once

#include "ai/rank.h"
#include "engine/player/move_choice.h"
#include "rules/random.h"

namespace tobi {

// Plays below full strength, but ends a game as carefully as at full strength. It never resigns,
// since its opponents learn from playing to the end.
class RankedPlayer {
 public:
  explicit RankedPlayer(std::uint64_t seed);

  // The rank sets the effort. A time limit can only cut it short.
  MoveChoice choose_move(Rank rank, const Game& game, SearchRequest request,
                         bool captures_dead_stones);

 private:
  Random random_;
  Search search_;
};

}  // namespace tobi
