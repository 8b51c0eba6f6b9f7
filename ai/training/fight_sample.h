#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "ai/life/fight_search.h"

namespace tobi {

// A labelled position for the network for fights, as scripts/training/sampler.py reads it. The maps
// are by Window::place, and all is seen by the side to move.
struct FightSample {
  static constexpr int kMostPoints = 224;

  static bool fits(const Fight& fight) { return fight.area.count() <= kMostPoints; }

  // With no labels yet. The fight must fit.
  explicit FightSample(const FightPosition& position);

  void add_move(const Fight& fight, Vertex move, float share);
  // What the points are worth that have changed by the `end` of a line, and the stones at stake.
  void set_owners(const FightPosition& position, const std::array<PointSet, 2>& end);
  void set_owner(const Fight& fight, const PointSet& points, float owner);

  std::array<std::uint32_t, kMostPoints> planes{};
  std::array<std::uint8_t, kMostPoints> chains{};
  std::array<std::uint8_t, kMostPoints> groups{};
  std::array<std::uint8_t, kMostPoints> policy{};    // In proportion to each move's share.
  std::array<std::int8_t, kMostPoints> ownership{};  // From -127 to 127, or 0 for no label.
  std::int32_t width = 0;
  std::int32_t height = 0;
  std::uint32_t mode = 0;  // Fight::roles.
  float pass = 0;          // On the scale of `policy`.
  float policy_weight = 0;
  Odds odds{};  // All 0 for no label.
  // If not 0, `odds` has a 1 for each result that is possible, and says nothing of their chances.
  std::int32_t is_range = 0;
};

using FightSamples = std::vector<FightSample>;

inline std::array<PointSet, 2> stones_of(const GameBoard& board) {
  return {board.stones(Color::kBlack), board.stones(Color::kWhite)};
}

}  // namespace tobi
