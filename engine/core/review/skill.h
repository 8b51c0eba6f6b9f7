#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/game.h"

// Estimates a person's skill, on the human network's scale, from their moves.

namespace tobi {

// The logarithm of a move's chance at each of a few skills.
using SkillLikelihoods = std::array<double, 8>;

// Nothing for a pass, or a move that the rules forbid.
std::optional<SkillLikelihoods> skill_likelihoods(const Game& game, Move move);

// From one player's moves, unless they are too few.
std::optional<int> estimate_skill(const std::vector<SkillLikelihoods>& moves);

}  // namespace tobi
