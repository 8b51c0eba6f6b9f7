#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/game.h"

namespace tobi {

enum class PointStatus : std::uint8_t {
  kAlive,
  kDead,
  kSeki,  // A stone that lives in seki.
  kDame,  // An empty point that counts for nobody.
  kBlackTerritory,
  kWhiteTerritory,
};

// What the players agree on before they count.
struct Agreement {
  PointSet dead;
  // Living stones in seki. Territory counting gives nothing for the points beside them.
  PointSet seki;
  // Empty points that count for nobody. They close a border as if they had been filled.
  PointSet neutral;
  // For each colour, the points of its territory that it must fill once the neutral points are
  // gone.
  std::array<PointSet, 2> defences;
  // Neutral points that are still to be filled. Area counting shares them out in turn.
  int neutral_to_share = 0;
};

// One side's points. A part that the rules in force do not count is 0.
struct SideCount {
  int territory = 0;    // Surrounded points, with those under dead stones and owed defences.
  int stones = 0;       // Its living stones, under area counting.
  int neutral = 0;      // Its share of the open neutral points, under area counting.
  int prisoners = 0;    // Stones that it took in play, under territory counting.
  int dead_stones = 0;  // Enemy stones lifted at the end, under territory counting.
  int defences = 0;     // Moves owed inside its territory. Each costs a point there.
  double komi = 0;
  int handicap_points = 0;

  int stones_taken() const { return prisoners + dead_stones; }
  double total() const {
    return territory + stones + neutral + stones_taken() - defences + komi + handicap_points;
  }

  friend bool operator==(const SideCount&, const SideCount&) = default;
};

// A counted position. Arrays are indexed by colour.
struct Count {
  int size = 0;
  std::vector<PointStatus> statuses;  // By Vertex::index.
  std::array<PointSet, 2> territory;  // With the points under dead stones.
  std::array<SideCount, 2> sides;

  PointStatus status(Vertex vertex) const { return statuses[vertex.index(size)]; }
  // Bottom row first.
  std::vector<Vertex> with_status(PointStatus wanted) const;
  double black_lead() const { return sides[0].total() - sides[1].total(); }

  friend bool operator==(const Count&, const Count&) = default;
};

// Counts under the game's rules. Tromp-Taylor rules ignore the agreement.
Count count_game(const Game& game, const Agreement& agreement);

}  // namespace tobi
