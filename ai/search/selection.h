#pragma once

#include <algorithm>
#include <bit>

#include "ai/search/node.h"
#include "ai/search/objective.h"

namespace tobi {

// Choosing moves and keeping their statistics. The caller holds the node's lock.

// Forgets all statistics, and starts every move from `expected_value`.
template <int N>
void reset_statistics(Node<N>& node, float expected_value);

// What the search knows of the end of the game, and RAVE cannot see.
template <int N>
struct EndgameHints {
  float pass_prior = 0;
  // Under territory counting a stone inside settled territory costs a point, but in a playout it
  // is free. This is taken off such a move's RAVE value.
  typename Node<N>::template Slots<float> hidden_cost{};
};

// Added to every urgency. Positive floats order as their bits do, and a maximum of integers
// vectorises.
inline constexpr float kAboveZero = 4;

// Counts a loss for the most urgent slot until `record` replaces it, which steers other threads
// elsewhere.
template <int N>
int visit_most_urgent(Node<N>& node, const typename Node<N>::template Slots<float>& urgencies) {
  std::int32_t largest = 0;
  for (const float urgency : urgencies) {
    largest = std::max(largest, std::bit_cast<std::int32_t>(urgency));
  }
  int best = 0;
  for (int slot = 0; slot < Node<N>::kSlots; ++slot) {
    best = std::max(
        best, slot & -static_cast<int>(std::bit_cast<std::int32_t>(urgencies[slot]) == largest));
  }
  ++node.total_visits;
  node.value[best] -= node.value[best] / static_cast<float>(++node.visits[best]);
  return best;
}

// Picks the most promising slot, with the help of RAVE.
template <int N>
int select(Node<N>& node, const EndgameHints<N>& hints);

// `rave_weights` is above zero on the points that this side played first after the node.
template <int N>
void record(Node<N>& node, int slot, const Sample& sample,
            const typename Node<N>::template Slots<float>& rave_weights);

// The same without RAVE. The node's expected value counts as `head_start` samples of its mean.
template <int N>
void record_visit(Node<N>& node, int slot, const Sample& sample, float head_start);

}  // namespace tobi
