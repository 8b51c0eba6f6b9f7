#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rules/game.h"

// Estimates a person's skill, on the human network's scale, from their moves.

namespace tobi {

// The logarithm of a move's chance at each of a few skills.
using SkillLikelihoods = std::array<double, 4>;

// Nothing for a pass, or a move that the rules forbid.
std::optional<SkillLikelihoods> skill_likelihoods(const Game& game, Move move);

struct PlayerMoves {
  std::vector<SkillLikelihoods> likelihoods;
  double points_lost = 0;  // By those moves together.
};

struct SkillEstimate {
  int likeliest;
  // About four players in five are ranked within these.
  int lowest;
  int highest;
};

// From what a player's moves look like, and how their cost compares with the opponent's. Nothing if
// they are too few.
std::optional<SkillEstimate> estimate_skill(const PlayerMoves& player, const PlayerMoves& opponent);

}  // namespace tobi
