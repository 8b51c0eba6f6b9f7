#pragma once

#include "ai/life/fight.h"
#include "ai/life/prover.h"

namespace tobi {

// For a proof by the rules alone. The survey only says where to look: what is left out counts
// against the side whose win is sought.
ProofScope proof_scope(const Survey& survey, const Fight& fight);

// For reading a race as a player does, who takes the walls for safe and counts liberties. What is
// found there is no proof.
ProofScope race_scope(const Survey& survey, const LifeQuestion& race);

}  // namespace tobi
