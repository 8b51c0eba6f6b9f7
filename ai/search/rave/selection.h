#pragma once

#include "ai/search/rave/node.h"
#include "ai/search/utility.h"

namespace tobi {

// Choosing moves and keeping their statistics. The caller holds the node's lock.

// What one playout showed, seen by one side.
struct Sample {
  float value;
  ScoreEstimate result;
};

// Forgets all statistics, and starts every move from `expected_value`.
template <int N>
void reset_statistics(RaveNode<N>& node, float expected_value);

// What the search knows of the end of the game, and RAVE cannot see.
template <int N>
struct EndgameHints {
  float pass_prior = 0;
  // Under territory counting a stone inside settled territory costs a point, but in a playout it
  // is free. This is taken off such a move's RAVE value.
  typename RaveNode<N>::template Slots<float> hidden_cost{};
};

// Picks the most promising slot, with the help of RAVE.
template <int N>
int select_slot(RaveNode<N>& node, const EndgameHints<N>& hints);

// `rave_weights` is above zero on the points that this side played first after the node.
template <int N>
void record(RaveNode<N>& node, int slot, const Sample& sample,
            const typename RaveNode<N>::template Slots<float>& rave_weights);

}  // namespace tobi
