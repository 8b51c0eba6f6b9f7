#pragma once

#include "ai/tree/node.h"

namespace tobi {

// The arithmetic of RAVE. The caller holds the node's lock.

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

// Picks the most promising slot, and counts a loss there until `record` replaces it, which steers
// other threads elsewhere.
template <int N>
int select(Node<N>& node, const EndgameHints<N>& hints);

// What one playout showed, seen by the node's side to move.
struct Sample {
  float value;
  float win;
  float score;
};

// `rave_weights` is above zero on the points that this side played first after the node.
template <int N>
void record(Node<N>& node, int slot, const Sample& sample,
            const typename Node<N>::template Slots<float>& rave_weights);

}  // namespace tobi
