#include "engine/core/player/move_limits.h"

#include <algorithm>

namespace tobi {
namespace {

// Safely within the three seconds that are promised.
constexpr TimeBudget kDefaultBudget{.usual_seconds = 1.5, .most_seconds = 2.8};

// A correspondence clock would allow days.
constexpr double kLongestMoveSeconds = 30;

// Playouts a second, times the points of the board.
constexpr double kModestSpeed = 1.5e6;
constexpr double kModestGuidedSpeed = 2e5;
// Below this, a playout's fixed costs outweigh its moves.
constexpr int kFewestPoints = 49;

// Leaves time to finish the last playout and answer.
double within(double seconds) {
  return std::max(seconds / 2, seconds - std::min(0.003 + seconds / 50, 0.1));
}

}  // namespace

std::optional<TimeBudget> time_for_move(const Settings& settings,
                                        const std::optional<TimeBudget>& by_clock) {
  if (!settings.seconds && !by_clock) {
    return settings.playouts ? std::nullopt : std::optional(kDefaultBudget);
  }
  const double most = within(settings.seconds.value_or(kLongestMoveSeconds));
  if (!by_clock) {
    return TimeBudget{most, most, /*saves_time=*/false};
  }
  return TimeBudget{std::min(by_clock->usual_seconds, most),
                    std::min(by_clock->most_seconds, most)};
}

std::int64_t repeatable_playouts(const Settings& settings, int size) {
  if (settings.playouts) {
    return *settings.playouts;
  }
  const double seconds = settings.seconds.value_or(kDefaultBudget.usual_seconds);
  const double speed = settings.search.uses_network ? kModestGuidedSpeed : kModestSpeed;
  return 1 + static_cast<std::int64_t>(seconds * speed / std::max(size * size, kFewestPoints));
}

SearchSettings within_cores(const Settings& settings) {
  SearchSettings search = settings.search;
  search.threads = std::min(search.threads, settings.cores);
  return search;
}

}  // namespace tobi
