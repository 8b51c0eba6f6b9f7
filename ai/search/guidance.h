#pragma once

#include <cmath>
#include <span>

#include "ai/network/advice.h"
#include "ai/search/node.h"
#include "rules/board/board.h"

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

// Picks the most promising slot by its prior and its mean, with no RAVE. The caller holds the
// node's lock.
template <int N>
int select_guided(Node<N>& node, float pass_prior);

}  // namespace tobi
