#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "ai/life.h"

namespace tobi {

// Life and death as a problem book means it: the wall is taken for safe, and all inside it is read
// out. The wall is the attacker's chain with the most liberties. One answer speeds up the next.
class WalledGroup {
 public:
  // The chain at `stone` is at stake, and `first` moves first.
  WalledGroup(const GameBoard& board, Vertex stone, Color first);
  ~WalledGroup();

  // All the points on the group's side of the wall.
  const PointSet& inside() const;

  // After these moves in turn, of which those beyond the wall count as passes: kDead, kKo, or
  // kAlive for life and for seki. Nothing if it takes more than `effort`, as in LifeLimits.
  std::optional<LifeOutcome> outcome(const std::vector<Vertex>& moves, std::int64_t effort);
  // Whether it is proven to get two eyes.
  bool makes_eyes(const std::vector<Vertex>& moves, std::int64_t effort);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace tobi
