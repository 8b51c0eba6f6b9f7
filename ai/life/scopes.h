#pragma once

#include "ai/life.h"
#include "ai/life/prover.h"

namespace tobi {

// Where a question is read out, and what is taken for granted.
struct Scopes {
  // `trusted` stones are likely to live.
  Scopes(const GameBoard& board, const LifeQuestion& question, const PointSet& trusted);

  ProofScope loose;   // As a player would read it. The result is an estimate.
  ProofScope strict;  // The result is a proof.
};

}  // namespace tobi
