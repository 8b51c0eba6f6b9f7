#pragma once

#include <map>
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
  explicit SearchLog(bool keeps_ownership_by_move) : keeps_by_move_(keeps_ownership_by_move) {}

  // `length` is the moves in the tree and in the playout.
  void add_visit(Point first_move, float score, std::size_t length) {
    const std::lock_guard lock(mutex_);
    recent_[visits_++ % kRecent] = {first_move, score};
    moves_ += static_cast<std::int64_t>(length);
  }

  // From the end of a playout.
  void add_ownership(Point first_move, const std::array<Bitboard<N>, 2>& area) {
    const std::lock_guard lock(mutex_);
    // Ownership settles quickly, and costs more than all the rest.
    if (visits_ < kRecent / 4 || visits_ % 16 == 0) {
      owners_.add(area);
    }
    if (keeps_by_move_) {
      owners_by_move_[first_move].add(area);
    }
  }

  // From the network: Black's ownership is these times `scale`.
  void add_ownership(Point first_move, const std::array<std::int8_t, Grid<N>::kPoints>& owners,
                     double scale) {
    const std::lock_guard lock(mutex_);
    owners_.add(owners, scale);
    if (keeps_by_move_) {
      owners_by_move_[first_move].add(owners, scale);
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

  // By Vertex::index, as `color` sees it. Of the visits that began with one move, if any are kept.
  std::vector<float> ownership(int size, Color color,
                               std::optional<Point> first_move = std::nullopt) const {
    const std::lock_guard lock(mutex_);
    const auto kept = first_move ? owners_by_move_.find(*first_move) : owners_by_move_.end();
    const Owners& owners = kept == owners_by_move_.end() ? owners_ : kept->second;
    std::vector<float> result(static_cast<std::size_t>(size) * size);
    Bitboard<N>::square(size).for_each([&](Point point) {
      result[Grid<N>::vertex(point).index(size)] =
          static_cast<float>(sign(color) * owners.sums[point] / std::max(owners.samples, 1));
    });
    return result;
  }

 private:
  static constexpr int kRecent = 1024;

  struct Entry {
    Point first_move;
    float score;
  };

  struct Owners {
    void add(const std::array<Bitboard<N>, 2>& area) {
      ++samples;
      area[0].for_each([&](Point point) { ++sums[point]; });
      area[1].for_each([&](Point point) { --sums[point]; });
    }

    void add(const std::array<std::int8_t, Grid<N>::kPoints>& owners, double scale) {
      ++samples;
      for (Point point = 0; point < Grid<N>::kPoints; ++point) {
        sums[point] += scale * owners[point];
      }
    }

    int samples = 0;
    std::array<double, Grid<N>::kPoints> sums{};
  };

  bool keeps_by_move_;
  mutable std::mutex mutex_;
  std::int64_t visits_ = 0;
  std::int64_t moves_ = 0;
  std::array<Entry, kRecent> recent_{};
  Owners owners_;
  std::map<Point, Owners> owners_by_move_;
};

}  // namespace tobi
