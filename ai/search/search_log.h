#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "rules/board/bitboard.h"

namespace tobi {

// What a search's leaves show beyond the tree: recent scores, and who owns each point. Both are
// given as Black's. Safe to call from several threads.
template <int N>
class SearchLog {
 public:
  // `length` is the moves in the tree and in the playout.
  void add_visit(Point first_move, float score, std::size_t length) {
    const std::lock_guard lock(mutex_);
    recent_[visits_++ % kRecent] = {first_move, score};
    moves_ += static_cast<std::int64_t>(length);
  }

  // From the end of a playout.
  void add_ownership(const std::array<Bitboard<N>, 2>& area) {
    const std::lock_guard lock(mutex_);
    // Ownership settles quickly, and costs more than all the rest.
    if (visits_ < kRecent / 4 || visits_ % 16 == 0) {
      ++ownership_samples_;
      area[0].for_each([&](Point point) { ++owned_[point]; });
      area[1].for_each([&](Point point) { --owned_[point]; });
    }
  }

  // From the network: Black's ownership is these times `scale`.
  void add_ownership(const std::array<std::int8_t, Grid<N>::kPoints>& owners, double scale) {
    const std::lock_guard lock(mutex_);
    ++ownership_samples_;
    for (Point point = 0; point < Grid<N>::kPoints; ++point) {
      owned_[point] += scale * owners[point];
    }
  }

  std::int64_t visits() const {
    const std::lock_guard lock(mutex_);
    return visits_;
  }

  std::int64_t moves() const {
    const std::lock_guard lock(mutex_);
    return moves_;
  }

  // Of all recent visits, or of those that began with one move.
  std::vector<float> recent_scores(std::optional<Point> first_move = std::nullopt) const {
    const std::lock_guard lock(mutex_);
    std::vector<float> scores;
    for (int i = 0; i < std::min<std::int64_t>(visits_, kRecent); ++i) {
      if (!first_move || recent_[i].first_move == *first_move) {
        scores.push_back(recent_[i].score);
      }
    }
    return scores;
  }

  // By Vertex::index, as `color` sees it.
  std::vector<float> ownership(int size, Color color) const {
    const std::lock_guard lock(mutex_);
    std::vector<float> result(static_cast<std::size_t>(size) * size);
    Bitboard<N>::square(size).for_each([&](Point point) {
      result[Grid<N>::vertex(point).index(size)] =
          static_cast<float>(sign(color) * owned_[point] / std::max(ownership_samples_, 1));
    });
    return result;
  }

 private:
  static constexpr int kRecent = 1024;

  struct Entry {
    Point first_move;
    float score;
  };

  mutable std::mutex mutex_;
  std::int64_t visits_ = 0;
  std::int64_t moves_ = 0;
  std::array<Entry, kRecent> recent_{};
  int ownership_samples_ = 0;
  std::array<double, Grid<N>::kPoints> owned_{};
};

}  // namespace tobi
