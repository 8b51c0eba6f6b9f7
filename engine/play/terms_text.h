#pragma once

#include <string>

#include "engine/play/handicap_progression.h"

namespace tobi {

// "Tobi at 12k", or "Tobi at full strength".
std::string opponent_text(Rank rank);

// "Tobi at 12k, with 3 stones for you".
std::string terms_text(const Terms& terms);

// The terms of the next game, and the run of results on them, in sentences.
std::string standing_text(const Standing& standing);

}  // namespace tobi
