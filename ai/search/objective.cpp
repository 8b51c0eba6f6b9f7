#include "ai/search/objective.h"

#include <algorithm>
#include <vector>

namespace tobi {
namespace {

constexpr float kWeightWhenEven = 0.25F;
// A forecast's chance to win already grows with each point.
constexpr float kForecastWeightWhenEven = 0.15F;
constexpr float kWeightWhenDecided = 1.25F;
constexpr float kLeastSpread = 1.5F;
constexpr float kForecastSpreads = 1.5F;

float weight_at(float win_rate, float when_even) {
  const float balance = 2 * win_rate - 1;
  const float decidedness = balance * balance * balance * balance;
  return when_even + (kWeightWhenDecided - when_even) * decidedness;
}

}  // namespace

Objective Objective::fit(std::span<const float> scores) {
  const float middle = median(scores);
  std::vector<float> distances;
  float wins = 0;
  for (const float score : scores) {
    distances.push_back(std::abs(score - middle));
    wins += win(score);
  }
  return {middle, kLeastSpread + median(distances),
          weight_at(wins / static_cast<float>(scores.size()), kWeightWhenEven)};
}

Objective Objective::fit(const Forecast& forecast) {
  return {forecast.score, kLeastSpread + kForecastSpreads * forecast.spread,
          weight_at(forecast.win(), kForecastWeightWhenEven)};
}

float Objective::mean_bonus(std::span<const float> scores) const {
  float sum = 0;
  for (const float score : scores) {
    sum += bonus(score);
  }
  return sum / static_cast<float>(scores.size());
}

float median(std::span<const float> values) {
  std::vector<float> sorted(values.begin(), values.end());
  const auto middle = sorted.begin() + std::ssize(sorted) / 2;
  std::nth_element(sorted.begin(), middle, sorted.end());
  return *middle;
}

}  // namespace tobi
