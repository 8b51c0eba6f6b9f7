#pragma once

#include <span>

#include "rules/random.h"

namespace tobi {

// An index, with a chance in proportion to its weight. One weight must be positive.
inline int weighted_choice(std::span<const float> weights, Random& random) {
  int chosen = 0;
  float total = 0;
  for (int i = 0; i < static_cast<int>(weights.size()); ++i) {
    total += weights[i];
    if (weights[i] > 0 && random.fraction() * total <= weights[i]) {
      chosen = i;
    }
  }
  return chosen;
}

}  // namespace tobi
