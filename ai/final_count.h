#pragma once

#include <array>
#include <optional>

#include "ai/deadline.h"
#include "rules/counting.h"
#include "rules/game.h"

namespace tobi {

// A position as two players would count it if they stopped now.
struct FinalCount : Count {
  // Open borders, and groups whose fate depends on who moves first.
  PointSet unsettled;
  // Neutral points that can still be filled. The shared liberties of a seki are not among them.
  PointSet open_neutral;
  // Those of them that are worth a point to whoever plays there first, by forcing or sparing a
  // defence. Records often stop before them; the count takes the defence as forced.
  PointSet last_points;
  // For each colour, the moves inside its own territory that it will have to make once the
  // neutral points are filled. Only territory counting charges for them.
  std::array<PointSet, 2> defences;

  // The network's lead for Black, where so much of the board is open that a count says little.
  std::optional<double> forecast{};

  // What to tell someone who asks for the result.
  double expected_lead() const { return forecast.value_or(black_lead()); }
  // Open neutral points and owed defences do not make a game unfinished.
  bool is_finished() const { return unsettled.none(); }
};

// Finds the dead stones, sekis and owed defences of any position, and counts it under the game's
// rules. The verdicts depend on the stones alone; only the odd neutral point of area counting goes
// by whose turn it is.
FinalCount final_count(const Game& game, const Deadline& deadline = {});

// The same, with a forecast if the game is far from over. That depends on whose turn it is.
FinalCount count_or_forecast(const Game& game, const Deadline& deadline = {});

// The same with the dead stones given, as when a player corrects them.
FinalCount final_count(const Game& game, const PointSet& dead);

}  // namespace tobi
