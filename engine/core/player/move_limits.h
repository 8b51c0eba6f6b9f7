#pragma once

#include <cstdint>
#include <optional>

#include "ai/search.h"
#include "engine/core/player/settings.h"

namespace tobi {

// The time for one move: the tighter of the clock's budget and `--seconds`. With neither, there is
// no limit if playouts are counted, and a default one otherwise. Only `--seconds` can give a move
// more than 30 s.
std::optional<TimeBudget> time_for_move(const Settings& settings,
                                        const std::optional<TimeBudget>& by_clock = {});

// A limit that does not depend on the machine: `--playouts`, or as many as a modest core runs on
// this board in the time for one move.
std::int64_t repeatable_playouts(const Settings& settings, int size);

// With no more threads than cores. Further ones gain nothing, and keep a search from ending in
// time.
SearchSettings within_cores(const Settings& settings);

}  // namespace tobi
