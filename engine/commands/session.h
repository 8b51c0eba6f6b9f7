#pragma once

#include <ostream>

#include "engine/commands/count_cache.h"
#include "engine/commands/current_game.h"
#include "engine/player/player.h"

namespace tobi {

// All that GTP commands act on.
struct Session {
  Session(const Settings& settings, std::ostream& graphics_out, Clock now = steady_seconds)
      : current(settings.default_rules), player(settings, std::move(now)), graphics(graphics_out) {}

  const Game& game() const { return current.get(); }
  const FinalCount& count() { return counts.of(game()); }

  void start_game(int size) {
    current.start(size);
    player.start_game();
  }

  // For this game, and from now on for files that name none.
  void choose_rules(const Rules& rules) {
    Settings settings = player.settings();
    settings.default_rules = rules;
    player.configure(settings);
    current.set_rules(rules);
  }

  CurrentGame current;
  Player player;
  CountCache counts;
  std::ostream& graphics;  // For GoGui's live graphics.
};

}  // namespace tobi
