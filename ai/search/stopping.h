#pragma once

#include <cstdint>

#include "ai/search.h"

namespace tobi {

// How the root's two most visited moves stand.
struct Race {
  int leader_visits = 0;
  int runner_up_visits = 0;
  bool leader_has_best_value = true;
};

// Whether more thought is unlikely to change the move, after `playouts` in `elapsed` seconds.
inline bool is_decided(const Race& race, const TimeBudget& budget, double elapsed,
                       std::int64_t playouts) {
  constexpr double kClearLead = 1.5;
  const bool is_clear =
      race.leader_has_best_value && race.leader_visits >= kClearLead * race.runner_up_visits;
  const double deadline = is_clear ? budget.usual_seconds : budget.most_seconds;
  const double playouts_left = static_cast<double>(playouts) / elapsed * (deadline - elapsed);
  return race.leader_visits - race.runner_up_visits > playouts_left;
}

}  // namespace tobi
