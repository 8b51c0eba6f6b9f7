#pragma once

#include <algorithm>
#include <bit>

namespace tobi {

// e to the x, to four digits. Built from exact operations, since std::exp rounds differently
// between systems.
inline float exponential(float x) {
  constexpr float kLimit = 40;
  constexpr float kExponentBias = 127;
  const float doublings = std::min(std::max(x, -kLimit), kLimit) * 1.442695F + kExponentBias;
  const int whole = static_cast<int>(doublings);
  const float rest = doublings - static_cast<float>(whole);
  return std::bit_cast<float>(whole << 23) *
         (1 + rest * (0.695502F + rest * (0.226270F + rest * 0.078024F)));
}

// Exact at the powers of two, and straight between them.
inline float rough_log2(float x) {
  return static_cast<float>(std::bit_cast<int>(x) - std::bit_cast<int>(1.0F)) * 0x1p-23F;
}

// From 0 to 1.
inline float logistic(float x) {
  return 1 / (1 + exponential(-x));
}

}  // namespace tobi
