#pragma once

#include "ai/training/outcomes.h"

namespace tobi {

// Simulation balancing: moves the playout weights so that the mean ownership of playouts from a
// position comes closer to how its game really ended. Imitation alone does not, since strong
// players leave unplayed the very moves that settle a group.
std::vector<LogWeight> balance(std::span<const LogWeight> weights,
                               std::span<const Outcome> outcomes, int steps);

// The mean squared difference between the playouts' mean ownership and the outcome, without the
// part that more playouts would remove.
double ownership_error(std::span<const LogWeight> weights, std::span<const Outcome> outcomes);

}  // namespace tobi
