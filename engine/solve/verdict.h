#pragma once

#include <string>
#include <string_view>

#include "ai/life.h"
#include "engine/player/settings.h"

namespace tobi {

// The user's limits, or else `usual_seconds`, for a question that gets this share of them.
LifeLimits life_limits(const Settings& settings, double usual_seconds, double share = 1);

// "alive", "seki", "ko" or "dead".
std::string_view outcome_name(LifeOutcome outcome);

// "Black to play kills White's group at B2 with A1. This is proven."
std::string verdict_text(const Game& game, const LifeAnswer& answer);

// "1 A1, 2 B1, 3 pass".
std::string line_text(const MoveLine& line);

}  // namespace tobi
