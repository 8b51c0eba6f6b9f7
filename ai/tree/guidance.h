#pragma once

#include <cmath>
#include <span>

#include "ai/network/advice.h"
#include "ai/tree/node.h"
#include "ai/tree/objective.h"
#include "rules/board.h"

namespace tobi {

// How the network's advice enters the search.

// A leaf's worth is this much the network's forecast, and for the rest one playout's result.
inline constexpr float kNetworkShare = 0.9F;

// The lead that makes a win e times as likely as a loss.
inline float forecast_spread(float doubt) {
  constexpr float kLeastSpread = 0.4F;
  constexpr float kSpreadPerDoubt = 0.45F;
  return kLeastSpread + kSpreadPerDoubt * std::sqrt(doubt);
}

// Writes the chance of each of these `moves`.
template <int N>
void compute_priors(const Advice<N>& advice, const Board<N>& board, const Bitboard<N>& moves,
                    std::span<float> priors);

// These three are the counterparts of those in selection.h, and the caller holds the node's lock.
// Here RAVE holds by how much a move's playouts beat the node's others. That only gets a move its
// first visits, which is how a vital point is found that the network has overlooked.

template <int N>
void reset_guided(Node<N>& node, float expected_value);

template <int N>
int select_guided(Node<N>& node, float pass_prior);

template <int N>
void record_guided(Node<N>& node, int slot, const Sample& sample, float playout_value,
                   const typename Node<N>::template Slots<float>& rave_weights);

}  // namespace tobi
