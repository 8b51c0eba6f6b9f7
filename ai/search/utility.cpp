#include "ai/search/utility.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace tobi {

Utility Utility::around(const ScoreEstimate& expected, float spread, float least_weight) {
  constexpr float kWeightWhenDecided = 1.25F;
  constexpr float kLeastSpread = 1.5F;
  const float balance = 2 * expected.win - 1;
  const float decidedness = balance * balance * balance * balance;
  return {expected.lead, kLeastSpread + spread,
          least_weight + (kWeightWhenDecided - least_weight) * decidedness};
}

float median(std::span<const float> values) {
  std::vector<float> sorted(values.begin(), values.end());
  const auto middle = sorted.begin() + std::ssize(sorted) / 2;
  std::nth_element(sorted.begin(), middle, sorted.end());
  return *middle;
}

double deviation(std::span<const float> values) {
  const auto count = static_cast<double>(std::max<std::size_t>(values.size(), 1));
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const float value : values) {
    squares += (value - mean) * (value - mean);
  }
  return std::sqrt(squares / count);
}

}  // namespace tobi
