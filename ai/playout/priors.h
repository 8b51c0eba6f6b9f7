#pragma once

#include <span>

#include "ai/playout/position.h"

namespace tobi {

// The legal moves that do not fill an own eye.
template <int N>
Bitboard<N> sensible_moves(const Position<N>& position);

// Writes, at each of these legal `moves`, the chance that a strong player chooses it.
template <int N>
void compute_priors(const Position<N>& position, const Bitboard<N>& moves, std::span<float> priors);

}  // namespace tobi
