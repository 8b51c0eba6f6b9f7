#pragma once

#include <memory>

#include "ai/rank.h"
#include "engine/player/move_choice.h"

namespace tobi {

// One kind of player: at full strength, or as a person of some rank. Every kind ends a game with
// the same care.
class Mover {
 public:
  // At full strength it uses `search`, which must outlive it.
  static std::unique_ptr<Mover> at_rank(Rank rank, Search& search);

  virtual ~Mover() = default;

  virtual MoveChoice choose_move(const Game& game, const SearchRequest& request,
                                 const EndingOptions& options) = 0;
  // Whether more time makes it stronger. If not, a time limit can only cut its work short.
  virtual bool gains_from_time() const = 0;
};

}  // namespace tobi
