#pragma once

#include "ai/final_count.h"
#include "engine/play/console.h"

namespace tobi {

struct CountingOutcome {
  enum class Kind : std::uint8_t { kAgreed, kPlayOn, kLeft };
  Kind kind;
  FinalCount count;
};

// Shows the dead stones, and lets the player correct them or ask to play on.
CountingOutcome agree_on_count(const Game& game, Console& console);

// What the marks for dead stones and territory mean.
std::string count_legend(const Console& console);

// "Black by 3.5", or "a draw".
std::string lead_text(double black_lead);

}  // namespace tobi
