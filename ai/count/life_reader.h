#pragma once

#include <cstdint>
#include <optional>

#include "rules/game.h"

namespace tobi {

enum class LifeStatus : std::uint8_t {
  kAlive,      // With two eyes, in seki or by a way out, even if the opponent starts.
  kDead,       // Even if its owner starts.
  kUnsettled,  // Whoever starts wins.
};

// Reads out every line in the closed space around `chain`. Stones that are not `losing` and have
// liberties elsewhere are taken to be safe. There are no ko threats, as when life is confirmed
// under Japanese rules, so bent four in the corner is dead.
//
// Gives nothing if the space is too large, or `nodes`, the budget that it draws on, runs out.
std::optional<LifeStatus> read_life_status(const GameBoard& board, const PointSet& chain,
                                           const PointSet& losing, int& nodes);

}  // namespace tobi
