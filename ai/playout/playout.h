#pragma once

#include <span>

#include "ai/playout/position.h"
#include "rules/random.h"

namespace tobi {

// Plays positions to the end with the learned policy. It allocates nothing.
template <int N>
class Playout {
 public:
  // Reached only by a long cycle, which the fast board cannot see.
  static constexpr int kMostMoves = 3 * N * N;

  explicit Playout(std::uint64_t seed) : random_(seed) {}

  // Until both sides pass.
  void run(Position<N>& position);

  // Of the last run, passes included.
  std::span<const std::int16_t> moves() const { return {moves_.data(), length_}; }

 private:
  Random random_;
  std::array<std::int16_t, kMostMoves> moves_{};
  std::size_t length_ = 0;
};

}  // namespace tobi
