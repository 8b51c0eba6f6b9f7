#pragma once

#include <cmath>
#include <span>

#include "ai/network/exponential.h"

namespace tobi {

// What one simulation showed, seen by one side.
struct Sample {
  float value;
  float win;
  float score;

  Sample reversed() const { return {1 - value, 1 - win, -score}; }
  Sample mixed_with(const Sample& other, float share) const {
    return {value + share * (other.value - value), win + share * (other.win - win),
            score + share * (other.score - score)};
  }
};

// A score that is only expected, and the lead that would make a win e times as likely as a loss.
struct Forecast {
  float score;
  float spread;

  float win() const { return logistic(score / spread); }
};

// What the search maximises: winning, plus a bonus for the score. All scores are Black's lead.
//
// The bonus is a soft win or loss against a dynamic komi, the score that the playouts expect. When
// nearly all playouts end the same way, as in a handicap game, it takes over from the win rate.
struct Objective {
  float dynamic_komi = 0;
  float spread = 1;  // The lead over the dynamic komi that earns half the bonus.
  float weight = 0;

  // From the scores of some playouts. There must be at least one.
  static Objective fit(std::span<const float> scores);

  static Objective fit(const Forecast& forecast);

  static float win(float score) { return score > 0 ? 1.0F : score < 0 ? 0.0F : 0.5F; }

  // Zero on average, so playouts from before and after a refit can be averaged.
  float bonus(float score) const {
    const float lead = score - dynamic_komi;
    return 0.5F * weight * lead / (std::abs(lead) + spread);
  }

  float mean_bonus(std::span<const float> scores) const;

  Sample sample(float score) const { return {win(score) + bonus(score), win(score), score}; }
  Sample sample(const Forecast& forecast) const {
    return {forecast.win() + bonus(forecast.score), forecast.win(), forecast.score};
  }
};

// There must be at least one value.
float median(std::span<const float> values);

}  // namespace tobi
