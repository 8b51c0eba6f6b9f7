#pragma once

#include <array>
#include <cstdint>

#include "ai/network/network.h"

namespace tobi {

// Winograd's F(Tile x Tile, 3x3), in integers (Lavin and Gray 2015). A tile of outputs takes
// (Tile + 2)^2 products for each pair of channels, in place of 9 for each output.
//
// The weight transform is scaled to whole numbers, so the result is the direct sum times kGain,
// exactly. Transformed inputs and weights fit 16 bits. The sums may wrap round, since the result
// fits 32 bits.
template <int Tile>
struct Winograd;

template <>
struct Winograd<3> {
  static constexpr int kGain = 6 * 6;
  static constexpr std::array<std::array<int, 3>, 5> kWeightTransform{
      {{3, 0, 0}, {-3, -3, -3}, {-1, 1, -1}, {1, 2, 4}, {0, 0, 6}}};

  template <typename T>
  [[gnu::always_inline]] static std::array<T, 5> inputs(const std::array<T, 5>& d) {
    const T odd = d[3] - d[1];
    const T step = d[1] - d[2];
    return {((d[0] - d[2]) << 1) + odd, odd - d[1] - d[2], odd + step + (step << 1), odd,
            d[4] - d[2] - (odd << 1)};
  }

  template <typename T>
  [[gnu::always_inline]] static std::array<T, 3> outputs(const std::array<T, 5>& m) {
    const T sum = m[1] + m[2];
    return {m[0] + sum + m[3], m[1] - m[2] + (m[3] << 1), sum + (m[3] << 2) + m[4]};
  }
};

template <>
struct Winograd<4> {
  static constexpr int kGain = 24 * 24;
  // The last row lacks a factor of 8, which would overflow. `outputs` supplies it.
  static constexpr std::array<std::array<int, 3>, 6> kWeightTransform{
      {{6, 0, 0}, {-4, -4, -4}, {-4, 4, -4}, {1, 2, 4}, {1, -2, 4}, {0, 0, 3}}};

  template <typename T>
  [[gnu::always_inline]] static std::array<T, 6> inputs(const std::array<T, 6>& d) {
    const T even = d[4] - d[2];
    const T odd = d[3] - d[1];
    const T wide_even = d[4] - (d[2] << 2);
    const T wide_odd = d[3] - (d[1] << 2);
    return {((d[0] - d[2]) << 2) + even, wide_even + wide_odd, wide_even - wide_odd,
            even + (odd << 1),           even - (odd << 1),    d[5] - d[3] - (odd << 2)};
  }

  template <typename T>
  [[gnu::always_inline]] static std::array<T, 4> outputs(const std::array<T, 6>& m) {
    const T near_sum = m[1] + m[2];
    const T near_gap = m[1] - m[2];
    const T far_sum = m[3] + m[4];
    const T far_gap = m[3] - m[4];
    return {m[0] + near_sum + far_sum, near_gap + (far_gap << 1), near_sum + (far_sum << 2),
            near_gap + ((far_gap + m[5]) << 3)};
  }
};

// Of a convolution's weights for one output, without their signs. Trained ones have about a quarter
// of this.
inline constexpr int kLargestWeightSum = INT32_MAX / Winograd<4>::kGain / kLargestActivation;

constexpr int tiles_across(int size, int tile) {
  return (size + tile - 1) / tile;
}

// The width that needs the fewest products on this board.
constexpr int winograd_tile(int width, int height) {
  const auto products = [&](int tile) {
    return tiles_across(width, tile) * tiles_across(height, tile) * (tile + 2) * (tile + 2);
  };
  return products(3) <= products(4) ? 3 : 4;
}

}  // namespace tobi
