#pragma once

#include <cstddef>
#include <cstring>

#include "ai/playout/playout_policy.h"

namespace tobi {

// Each point's pattern weights, with sums by row so that a point can be drawn in two short scans.
// One addition keeps the sums of both colours.
template <int N>
class PointSampler {
 public:
  using PackedWeights = PlayoutPolicy::PackedWeights;

  std::uint32_t total(Color color) const { return half(total_, color); }
  std::uint32_t anywhere(Point point, Color color) const {
    return quarter(point, 2 * index(color));
  }
  // In units of PlayoutPolicy::kBesideLastMoveUnit.
  std::uint32_t beside_last_move(Point point, Color color) const {
    return quarter(point, 2 * index(color) + 1);
  }

  void set(Point point, PackedWeights weights) {
    add_to_row(point / Grid<N>::kStride, replace(point, weights));
  }

  // Sets the nine points round `center` to `weights_of(point)`.
  template <typename WeightsOf>
  void set_around(Point center, WeightsOf weights_of) {
    const int center_row = center / Grid<N>::kStride;
    for (int up = -1; up <= 1; ++up) {
      PackedWeights change = 0;
      for (int across = -1; across <= 1; ++across) {
        const Point point = center + up * Grid<N>::kStride + across;
        change += replace(point, weights_of(point));
      }
      add_to_row(center_row + up, change);
    }
  }

  // Until the point is next set.
  void hide(Point point, Color color) {
    set(point, weights_[point] & ~(PackedWeights{0xFFFFFFFFU} << (32 * index(color))));
  }

  // `ticket` is below total(color). The scans have a fixed length, and so no branch to mispredict.
  Point draw(std::uint32_t ticket, Color color) const {
    int row = 0;
    std::uint32_t sum = 0;
    std::uint32_t passed = 0;
    for (int y = 0; y < N - 1; ++y) {
      const std::uint32_t weight = half(row_sums_[y + 1], color);
      sum += weight;
      const std::uint32_t is_passed = sum <= ticket ? 1 : 0;
      row += static_cast<int>(is_passed);
      passed += weight & -is_passed;
    }
    const Point start = row * Grid<N>::kStride;
    Point point = start;
    for (int x = 0; x < N - 1; ++x) {
      passed += anywhere(start + x, color);
      point += passed <= ticket ? 1 : 0;
    }
    return point;
  }

 private:
  static std::uint32_t half(PackedWeights both, Color color) {
    return static_cast<std::uint32_t>(both >> (32 * index(color)));
  }

  // A narrow load is cheaper than a shift and a mask.
  std::uint32_t quarter(Point point, int which) const {
    static_assert(std::endian::native == std::endian::little);
    std::uint16_t weight = 0;
    const auto* bytes = reinterpret_cast<const std::byte*>(&weights_[point]);
    std::memcpy(&weight, bytes + sizeof weight * which, sizeof weight);
    return weight;
  }

  // Returns the change in the weights for anywhere.
  PackedWeights replace(Point point, PackedWeights weights) {
    constexpr PackedWeights kAnywhere = 0x0000FFFF0000FFFFU;
    return (weights & kAnywhere) - (std::exchange(weights_[point], weights) & kAnywhere);
  }

  void add_to_row(int row, PackedWeights change) {
    row_sums_[row + 1] += change;
    total_ += change;
  }

  PointMap<N, PackedWeights> weights_;
  std::array<PackedWeights, N + 2> row_sums_{};  // With a row off the board at each end.
  PackedWeights total_ = 0;
};

}  // namespace tobi
