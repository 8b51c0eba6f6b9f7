#pragma once

#include <array>
#include <cstdint>

#include "ai/search/spin_lock.h"
#include "rules/board/bitboard.h"

namespace tobi {

// A position in the search by playouts, with the statistics of its moves, all seen by the side to
// move.
//
// Each statistic is an array with a slot for every point, so that choosing a move and updating
// RAVE are plain vector loops, and all nodes are the same size. `lock` guards everything.
template <int N>
struct alignas(64) RaveNode {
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

  bool allows(int slot) const { return sqrt_prior[slot] >= 0; }

  Slots<float> sqrt_prior;  // The square root of the prior, or kForbidden.
  Slots<std::int32_t> visits;
  Slots<float> value;
  Slots<float> rave_count;
  Slots<float> rave_value;
  Slots<Outcome> outcome;
  Slots<RaveNode*> child;
  std::int32_t total_visits;
  float mean_value;
  SpinLock lock;
};

}  // namespace tobi
