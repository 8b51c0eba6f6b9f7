#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <thread>

#include "rules/board/bitboard.h"

namespace tobi {

// A node is held for well under a microsecond, too short to be worth sleeping for.
class SpinLock {
 public:
  void lock() {
    constexpr int kSpinsBeforeYielding = 2000;
    while (is_held_.exchange(true, std::memory_order_acquire)) {
      for (int spins = 0; is_held_.load(std::memory_order_relaxed); ++spins) {
        if (spins >= kSpinsBeforeYielding) {
          std::this_thread::yield();
        }
      }
    }
  }
  void unlock() { is_held_.store(false, std::memory_order_release); }

 private:
  std::atomic<bool> is_held_ = false;
};

// A position in the tree, with the statistics of its moves, all seen by the side to move.
//
// Each statistic is an array with a slot for every point, so that choosing a move and updating
// RAVE are plain vector loops, and all nodes are the same size. `lock` guards everything.
template <int N>
struct alignas(64) Node {
  static constexpr int kSlots = (Grid<N>::kPoints + 7) / 8 * 8;
  static constexpr int kPassSlot = Grid<N>::kPoints - 1;  // In the guard column.
  static constexpr float kForbidden = -1e6F;

  template <typename T>
  using Slots = std::array<T, kSlots>;

  // What only reports need. These are means over finished playouts.
  struct Outcome {
    float wins = 0;
    float score = 0;
    std::int32_t count = 0;
  };

  static constexpr int slot_of(Point move) { return move == kPass ? kPassSlot : move; }
  static constexpr Point move_of(int slot) { return slot == kPassSlot ? kPass : slot; }

  bool allows(int slot) const { return prior_root[slot] >= 0; }

  Slots<float> prior_root;  // The square root of the prior, or kForbidden.
  Slots<std::int32_t> visits;
  Slots<float> value;
  Slots<float> rave_count;
  Slots<float> rave_value;
  Slots<Outcome> outcome;
  Slots<Node*> child;
  std::int32_t total_visits;
  float mean_value;
  SpinLock lock;
};

}  // namespace tobi
