#pragma once

#include <cstdint>
#include <optional>

#include "ai/life/budget.h"
#include "rules/game.h"

namespace tobi {

// The count's questions to the life-and-death solver. There are no ko threats, as when life is
// confirmed under Japanese rules, so bent four in the corner is dead.

enum class LifeStatus : std::uint8_t {
  kAlive,        // With two eyes, in seki or by a way out, even if the opponent starts.
  kUntouchable,  // It can be taken, but that would give its captor no life.
  kDead,         // Even if its owner starts.
  kUnsettled,    // Whoever starts wins.
};

// Proves the status of `chain` in the closed space around it. Stones that are not `losing` and have
// liberties elsewhere are taken to be safe. Gives nothing if the space is too large, or the budget
// runs out.
std::optional<LifeStatus> read_life_status(const GameBoard& board, const PointSet& chain,
                                           const PointSet& losing, Budget& budget);

// Whether the opponent, moving first, provably keeps the chain at `stone` from having two eyes.
// `group` holds its stones and what they enclose, and `enemies` the living stones around it.
bool can_spoil_eyes(const GameBoard& board, Point stone, const PointSet& group,
                    const PointSet& enemies, Budget& budget);

}  // namespace tobi
