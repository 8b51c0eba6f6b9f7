#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "rules/board/bitboard.h"

namespace tobi {

// What a search's playouts show beyond the tree: recent scores, and who owns each point. Scores and
// ownership are Black's. Safe to call from several threads.
template <int N>
class PlayoutLog {
 public:
  void add(int root_slot, float score, std::size_t length, const std::array<Bitboard<N>, 2>& area) {
    const std::lock_guard lock(mutex_);
    recent_[playouts_ % kRecent] = {root_slot, score};
    moves_ += static_cast<std::int64_t>(length);
    // Ownership settles quickly, and costs more than all the rest.
    if (playouts_ < kRecent / 4 || playouts_ % 16 == 0) {
      ++ownership_samples_;
      area[0].for_each([&](Point point) { ++owned_[point]; });
      area[1].for_each([&](Point point) { --owned_[point]; });
    }
    ++playouts_;
  }

  std::int64_t playouts() const {
    const std::lock_guard lock(mutex_);
    return playouts_;
  }

  std::int64_t moves() const {
    const std::lock_guard lock(mutex_);
    return moves_;
  }

  // Of all recent playouts, or of those that began with one move.
  std::vector<float> recent_scores(std::optional<int> root_slot = std::nullopt) const {
    const std::lock_guard lock(mutex_);
    std::vector<float> scores;
    for (int i = 0; i < std::min<std::int64_t>(playouts_, kRecent); ++i) {
      if (!root_slot || recent_[i].root_slot == *root_slot) {
        scores.push_back(recent_[i].score);
      }
    }
    return scores;
  }

  // By Vertex::index.
  std::vector<float> ownership(int size) const {
    const std::lock_guard lock(mutex_);
    std::vector<float> result(static_cast<std::size_t>(size) * size);
    Bitboard<N>::square(size).for_each([&](Point point) {
      result[Grid<N>::vertex(point).index(size)] =
          static_cast<float>(owned_[point]) / static_cast<float>(std::max(ownership_samples_, 1));
    });
    return result;
  }

 private:
  static constexpr int kRecent = 1024;

  struct Entry {
    int root_slot;
    float score;
  };

  mutable std::mutex mutex_;
  std::int64_t playouts_ = 0;
  std::int64_t moves_ = 0;
  std::array<Entry, kRecent> recent_{};
  int ownership_samples_ = 0;
  std::array<int, Grid<N>::kPoints> owned_{};
};

}  // namespace tobi
