#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <utility>

#include "ai/search/puct/bias_table.h"
#include "rules/board/bitboard.h"

namespace tobi {

// A number that one thread at a time changes, while others may read it.
template <typename T>
class Shared {
 public:
  operator T() const { return value_.load(std::memory_order_relaxed); }
  void set(T value) { value_.store(value, std::memory_order_relaxed); }

 private:
  std::atomic<T> value_;
};

inline float fourth_root(float value) {
  return std::sqrt(std::sqrt(value));
}

struct PuctNode;

struct PuctEdge {
  // A prior is stored as its fourth root, in these steps, so that small ones stay apart.
  static constexpr float kPriorSteps = 65535;

  static PuctEdge untried(Point move, float prior) {
    return {nullptr, 0, static_cast<std::int16_t>(move),
            static_cast<std::uint16_t>(fourth_root(prior) * kPriorSteps)};
  }

  static bool is_likelier(const PuctEdge& a, const PuctEdge& b) {
    return std::pair(a.stored_prior, a.move) > std::pair(b.stored_prior, b.move);
  }

  float prior() const {
    const float root = static_cast<float>(stored_prior) / kPriorSteps;
    return root * root * root * root;
  }

  PuctNode* child;
  std::int32_t visits;  // Fewer than the child's, if other parents have led there too.
  std::int16_t move;
  std::uint16_t stored_prior;
};

// A position in the guided search. Its values are seen by Black. `lock` guards its edges and all
// changes to its values.
//
// It lists only its likeliest moves. When the next one's turn comes, a spare node is linked on to
// hold some more.
struct PuctNode {
  static constexpr int kEdges = 7;

  template <typename Visit>
  void for_each_edge(Visit visit) {
    for (PuctNode* part = this; part != nullptr; part = part->more) {
      for (int i = 0; i < part->edge_count; ++i) {
        visit(part->edges[i]);
      }
    }
  }

  template <typename Visit>
  void for_each_visited_edge(Visit visit) {
    for_each_edge([&](PuctEdge& edge) {
      if (edge.visits > 0) {
        visit(edge);
      }
    });
  }

  // Until then, only the thread that made it may enter it.
  bool is_evaluated() const { return visits.load(std::memory_order_acquire) > 0; }
  ScoreEstimate mean() const { return {mean_win, mean_lead}; }

  // NodeGraph's.
  std::uint64_t key;
  PuctNode* next_with_hash;
  std::int32_t parents;

  // Of the position itself.
  ScoreEstimate own;
  float own_weight;
  // Over that and the children.
  std::atomic<std::int32_t> visits;
  Shared<float> weight;
  Shared<float> mean_win;
  Shared<float> mean_lead;
  Shared<float> mean_square_win;
  std::atomic<std::int16_t> threads_inside;
  SpinLock lock;

  std::int8_t edge_count;
  float next_prior;  // Of the likeliest move that is not listed yet, or 0 if there is none.
  BiasTable::Share bias;
  Shared<float> score_variance;  // Of the final score. Only reports need it.
  PuctNode* more;
  std::array<PuctEdge, kEdges> edges;
};

}  // namespace tobi
