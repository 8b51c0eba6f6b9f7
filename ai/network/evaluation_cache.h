#pragma once

#include <array>
#include <memory>
#include <mutex>
#include <vector>

#include "ai/network/evaluator.h"

namespace tobi {

// What the search keeps of a NetworkOutput, for the side to move. The maps are by Point.
template <int N>
struct Evaluation {
  static constexpr float kFullOwnership = 127;

  float logit(Point move) const { return move == kPass ? pass_logit : policy[move]; }

  std::array<float, Grid<N>::kPoints> policy;
  float pass_logit;
  std::array<std::int8_t, Grid<N>::kPoints> ownership;
  Outlook outlook;
  // Of a fight: how it will end, and the points on which the side to move may play.
  Odds odds;
  Bitboard<N> moves;
};

// A fixed number of places, in each of which the newest evaluation wins. Safe to call from several
// threads.
template <int N>
class EvaluationCache {
 public:
  explicit EvaluationCache(std::size_t bytes)
      : slots_(std::max<std::size_t>(1, bytes / (sizeof(Entry) + kOverhead))) {}

  bool find(std::uint64_t key, Evaluation<N>& evaluation) const {
    const std::lock_guard lock(mutex_);
    const Entry* entry = slots_[key % slots_.size()].get();
    if (entry == nullptr || entry->key != key) {
      return false;
    }
    evaluation = entry->evaluation;
    return true;
  }

  void store(std::uint64_t key, const Evaluation<N>& evaluation) {
    const std::lock_guard lock(mutex_);
    std::unique_ptr<Entry>& entry = slots_[key % slots_.size()];
    if (entry == nullptr) {
      entry = std::make_unique<Entry>();
    }
    *entry = {key, evaluation};
  }

  void clear() {
    const std::lock_guard lock(mutex_);
    for (std::unique_ptr<Entry>& entry : slots_) {
      entry.reset();
    }
  }

 private:
  static constexpr std::size_t kOverhead = 32;  // The slot, and the allocator's share.

  struct Entry {
    std::uint64_t key;
    Evaluation<N> evaluation;
  };

  mutable std::mutex mutex_;
  std::vector<std::unique_ptr<Entry>> slots_;  // Filled only as they are needed.
};

}  // namespace tobi
