#pragma once

#include <cmath>
#include <span>

namespace tobi {

// A chance to win and a lead in points, seen by one side.
struct ScoreEstimate {
  // Of a game that is over. A draw is half a win.
  static ScoreEstimate exactly(float lead) {
    return {lead > 0 ? 1.0F : lead < 0 ? 0.0F : 0.5F, lead};
  }

  ScoreEstimate reversed() const { return {1 - win, -lead}; }

  float win;
  float lead;
};

// What the search maximises: winning, plus a bonus for the score. All is seen by Black.
//
// The bonus is a soft win or loss against a dynamic komi, the score that is expected at the root.
// When nearly all lines end the same way, as in a handicap game, it takes over from the win rate.
struct Utility {
  // `least_weight` is the bonus's range in an even game.
  static Utility around(const ScoreEstimate& expected, float spread, float least_weight);

  // Zero on average, so playouts from before and after a refit can be averaged.
  float bonus(float lead) const {
    const float surplus = lead - dynamic_komi;
    return 0.5F * weight * surplus / (std::abs(surplus) + spread);
  }

  float of(const ScoreEstimate& estimate) const { return estimate.win + bonus(estimate.lead); }

  float dynamic_komi = 0;
  float spread = 1;  // The lead over the dynamic komi that earns half the bonus.
  float weight = 0;
};

// There must be at least one value.
float median(std::span<const float> values);
double deviation(std::span<const float> values);

}  // namespace tobi
