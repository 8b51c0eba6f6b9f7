#pragma once

#include "ai/life/local_board.h"

namespace tobi {

// Where a chain might still get eyes, as far as the enemy's safe stones allow.
class EyeSpace {
 public:
  // Unless it is strict, it also knows what is nearly always so: that false eyes give no life, that
  // a stone with two ways home gets there, and that a bulky shape dies like a star.
  EyeSpace(const LocalBoard& board, Spot stone, bool is_strict);

  const Spots& area() const { return area_; }
  const Spots& eyes() const { return eyes_; }
  // If the chain is shut in and cannot make two eyes, all that this depends on.
  Spots dead_zone() const;

 private:
  void extend_wall();
  bool is_spoilt_by(Spot placement) const;

  const LocalBoard& board_;
  Color owner_;
  bool is_strict_;
  Spots wall_;
  Spots links_;  // The ways home of the stones that count as wall.
  Spots area_;   // All that the chain reaches.
  Spots eyes_;
};

}  // namespace tobi
