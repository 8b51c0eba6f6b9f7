#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.h"

// People's ranks, as skills on the human network's scale. It goes higher than Tobi's own ranks.

namespace tobi {

// As people and servers write a rank: "12k", "3 dan", "5k?", "1p", or in Chinese, Japanese or
// Korean.
std::optional<int> parse_skill(std::string_view rank);
// "30k" to "9d".
std::string skill_text(int skill);

// The logarithm of a move's chance at each of a few skills.
using SkillLikelihoods = std::array<double, 8>;

// Nothing for a pass, or a move that the rules forbid.
std::optional<SkillLikelihoods> skill_likelihoods(const Game& game, Move move);

// From one player's moves, unless they are too few.
std::optional<int> estimate_skill(const std::vector<SkillLikelihoods>& moves);

}  // namespace tobi
