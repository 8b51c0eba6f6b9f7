#pragma once

#include "ai/life/local_board.h"

namespace tobi {

// Where a chain might still get eyes, as far as the enemy's safe stones allow.
class EyeSpace {
 public:
  EyeSpace(const LocalBoard& board, Spot stone);

  const Spots& area() const { return area_; }
  const Spots& eyes() const { return eyes_; }
  // If the chain is shut in and cannot make two eyes, all that this depends on.
  Spots dead_zone() const;

 private:
  bool is_spoilt_by(Spot placement) const;

  const LocalBoard& board_;
  Color owner_;
  Spots wall_;
  Spots area_;   // All that the chain reaches.
  Spots eyes_;
};

}  // namespace tobi
