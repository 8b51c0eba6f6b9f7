#include "ai/search/selection.h"

#include <algorithm>
#include <cmath>

#include "ai/cpu/vector_path.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

// However many RAVE samples a move has, they weigh no more than this many visits.
constexpr float kRaveLimit = 200;
// A new move starts with this many RAVE samples of its position's value.
constexpr float kFirstRaveCount = 45;
// The bonus for a likely move, and the node visits over which it fades.
constexpr float kPriorBonus = 0.2F;
constexpr float kPriorFade = 500;
// Makes sure that likely moves are tried even where RAVE is wrong about them.
constexpr float kExploration = 0.5F;
// RAVE knows nothing of passing, which is taken to be this much worse than the usual move.
constexpr float kPassPenalty = 0.05F;

}  // namespace

template <int N>
void reset_statistics(Node<N>& node, float expected_value) {
  node.visits.fill(0);
  node.value.fill(0);
  node.rave_count.fill(kFirstRaveCount);
  node.rave_value.fill(expected_value);
  node.outcome.fill({});
  node.child.fill(nullptr);
  node.total_visits = 0;
  node.mean_value = expected_value;
}

template <int N>
int select(Node<N>& node, const EndgameHints<N>& hints) {
  return vectorised([&] {
    if (node.allows(Node<N>::kPassSlot)) {
      node.prior_root[Node<N>::kPassSlot] = std::sqrt(hints.pass_prior);
      node.rave_value[Node<N>::kPassSlot] = node.mean_value - kPassPenalty;
    }
    const auto total = static_cast<float>(node.total_visits + 1);
    const float bonus = kPriorBonus * std::sqrt(kPriorFade / (kPriorFade + total));
    const float exploration = kExploration * std::sqrt(total);
    typename Node<N>::template Slots<float> urgencies;
    for (int slot = 0; slot < Node<N>::kSlots; ++slot) {
      const auto visits = static_cast<float>(node.visits[slot]);
      // Both weights are multiplied by kRaveLimit + rave_count, which saves a division.
      const float own_weight = visits * (kRaveLimit + node.rave_count[slot]);
      const float rave_weight = kRaveLimit * node.rave_count[slot];
      const float rave_value = node.rave_value[slot] - hints.hidden_cost[slot];
      const float value =
          (own_weight * node.value[slot] + rave_weight * rave_value) / (own_weight + rave_weight);
      const float root = node.prior_root[slot];
      urgencies[slot] =
          kAboveZero + value + root * (bonus + exploration * std::abs(root) / (1 + visits));
    }
    return visit_most_urgent(node, urgencies);
  });
}

template <int N>
void record_visit(Node<N>& node, int slot, const Sample& sample, float head_start) {
  // Running means, since sums of floats would stop growing in a long analysis.
  node.value[slot] += sample.value / static_cast<float>(node.visits[slot]);
  node.mean_value +=
      (sample.value - node.mean_value) / (static_cast<float>(node.total_visits) + head_start);
  auto& outcome = node.outcome[slot];
  const float share = 1 / static_cast<float>(++outcome.count);
  outcome.wins += (sample.win - outcome.wins) * share;
  outcome.score += (sample.score - outcome.score) * share;
}

template <int N>
void record(Node<N>& node, int slot, const Sample& sample,
            const typename Node<N>::template Slots<float>& rave_weights) {
  record_visit(node, slot, sample, kFirstRaveCount);
  vectorised([&, value = sample.value] {
    for (int i = 0; i < Node<N>::kSlots; ++i) {
      const float weight = rave_weights[i];
      const float count = node.rave_count[i] + weight;
      node.rave_value[i] += weight * (value - node.rave_value[i]) / count;
      node.rave_count[i] = count;
    }
  });
}

#define TOBI_INSTANTIATE(N)                                        \
  template void reset_statistics(Node<N>&, float);                 \
  template int select(Node<N>&, const EndgameHints<N>&);           \
  template void record_visit(Node<N>&, int, const Sample&, float); \
  template void record(Node<N>&, int, const Sample&, const Node<N>::Slots<float>&);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)

}  // namespace tobi
