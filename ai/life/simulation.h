#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "rules/game.h"

namespace tobi {

// One line of play from a fixed start, and a playout after it. It hides the board's size class.
class Simulation {
 public:
  static std::unique_ptr<Simulation> from(const GameBoard& start, Color mover, std::uint64_t seed);

  virtual ~Simulation() = default;

  virtual void restart() = 0;
  // A legal move, a pass, or the retaking of a ko.
  virtual void play(Point move) = 0;
  // Until both sides pass. Returns each colour's area.
  virtual std::array<PointSet, 2> play_out() = 0;

  // Since the start, those of the playout included.
  virtual std::span<const Point> moves() const = 0;
  virtual Point ko_point() const = 0;
  virtual std::uint64_t hash() const = 0;
  virtual GameBoard board() const = 0;
  // Those of `wanted` that are legal and fill no eye, with a strong player's chance to play each.
  virtual std::vector<std::pair<Point, float>> priors(const PointSet& wanted) const = 0;
};

}  // namespace tobi
