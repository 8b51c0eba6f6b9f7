#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace tobi {

// A learned weight as its logarithm, in steps of a 16th of a doubling.
using LogWeight = std::int16_t;
inline constexpr int kStepsPerDoubling = 16;

// Built from exact operations, since std::exp2 rounds differently between systems.
inline float linear_weight(int steps) {
  static constexpr auto kFractions = [] {
    std::array<float, kStepsPerDoubling> fractions{};
    double value = 1;
    for (float& fraction : fractions) {
      fraction = static_cast<float>(value);
      value *= 1.0442737824274138;
    }
    return fractions;
  }();
  constexpr int kLimit = 60 * kStepsPerDoubling;
  constexpr int kExponentBias = 127;
  const int biased = std::clamp(steps, -kLimit, kLimit) + kExponentBias * kStepsPerDoubling;
  return kFractions[biased % kStepsPerDoubling] *
         std::bit_cast<float>(biased / kStepsPerDoubling << 23);
}

}  // namespace tobi
