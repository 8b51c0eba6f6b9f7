#include "ai/search/rave/selection.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "ai/cpu/vector_path.h"
#include "ai/search/rave/parameters.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

// Added to every urgency. Positive floats order as their bits do, and a maximum of integers
// vectorises.
constexpr float kAboveZero = 4;

// Counts a loss for the most urgent slot until `record` replaces it, which steers other threads
// elsewhere.
template <int N>
int visit_most_urgent(RaveNode<N>& node,
                      const typename RaveNode<N>::template Slots<float>& urgencies) {
  std::int32_t largest = 0;
  for (const float urgency : urgencies) {
    largest = std::max(largest, std::bit_cast<std::int32_t>(urgency));
  }
  int best = 0;
  for (int slot = 0; slot < RaveNode<N>::kSlots; ++slot) {
    best = std::max(
        best, slot & -static_cast<int>(std::bit_cast<std::int32_t>(urgencies[slot]) == largest));
  }
  ++node.total_visits;
  node.value[best] -= node.value[best] / static_cast<float>(++node.visits[best]);
  return best;
}

}  // namespace

template <int N>
void reset_statistics(RaveNode<N>& node, float expected_value) {
  node.visits.fill(0);
  node.value.fill(0);
  node.rave_count.fill(kRave.first_samples);
  node.rave_value.fill(expected_value);
  node.outcome.fill({});
  node.child.fill(nullptr);
  node.total_visits = 0;
  node.mean_value = expected_value;
}

template <int N>
int select_slot(RaveNode<N>& node, const EndgameHints<N>& hints) {
  return vectorised([&] {
    if (node.allows(RaveNode<N>::kPassSlot)) {
      node.sqrt_prior[RaveNode<N>::kPassSlot] = std::sqrt(hints.pass_prior);
      node.rave_value[RaveNode<N>::kPassSlot] = node.mean_value - kRave.pass_penalty;
    }
    const auto total = static_cast<float>(node.total_visits + 1);
    const float bonus =
        kRave.prior_bonus * std::sqrt(kRave.prior_fade / (kRave.prior_fade + total));
    const float exploration = kRave.exploration * std::sqrt(total);
    typename RaveNode<N>::template Slots<float> urgencies;
    for (int slot = 0; slot < RaveNode<N>::kSlots; ++slot) {
      const auto visits = static_cast<float>(node.visits[slot]);
      // Both weights are multiplied by kRave.most_weight + rave_count, which saves a division.
      const float own_weight = visits * (kRave.most_weight + node.rave_count[slot]);
      const float rave_weight = kRave.most_weight * node.rave_count[slot];
      const float rave_value = node.rave_value[slot] - hints.hidden_cost[slot];
      const float value =
          (own_weight * node.value[slot] + rave_weight * rave_value) / (own_weight + rave_weight);
      const float root = node.sqrt_prior[slot];
      urgencies[slot] =
          kAboveZero + value + root * (bonus + exploration * std::abs(root) / (1 + visits));
    }
    return visit_most_urgent(node, urgencies);
  });
}

template <int N>
void record(RaveNode<N>& node, int slot, const Sample& sample,
            const typename RaveNode<N>::template Slots<float>& rave_weights) {
  // Running means, since sums of floats would stop growing in a long analysis.
  node.value[slot] += sample.value / static_cast<float>(node.visits[slot]);
  node.mean_value += (sample.value - node.mean_value) /
                     (static_cast<float>(node.total_visits) + kRave.first_samples);
  auto& outcome = node.outcome[slot];
  const float share = 1 / static_cast<float>(++outcome.count);
  outcome.wins += (sample.result.win - outcome.wins) * share;
  outcome.score += (sample.result.lead - outcome.score) * share;
  vectorised([&, value = sample.value] {
    for (int i = 0; i < RaveNode<N>::kSlots; ++i) {
      const float weight = rave_weights[i];
      const float count = node.rave_count[i] + weight;
      node.rave_value[i] += weight * (value - node.rave_value[i]) / count;
      node.rave_count[i] = count;
    }
  });
}

#define TOBI_INSTANTIATE(N)                                       \
  template void reset_statistics(RaveNode<N>&, float);            \
  template int select_slot(RaveNode<N>&, const EndgameHints<N>&); \
  template void record(RaveNode<N>&, int, const Sample&, const RaveNode<N>::Slots<float>&);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)
#undef TOBI_INSTANTIATE

}  // namespace tobi
