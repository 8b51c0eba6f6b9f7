#pragma once

#include <ostream>
#include <string>

#include "engine/commands/count_cache.h"
#include "engine/commands/current_game.h"
#include "engine/commands/kata_parameters.h"
#include "engine/player/player.h"
#include "engine/text/text.h"

namespace tobi {

// All that GTP commands act on.
struct Session {
  Session(const Settings& settings, std::ostream& graphics_out, Clock now = steady_seconds)
      : current(settings.default_rules), player(settings, std::move(now)), graphics(graphics_out) {}

  const Game& game() const { return current.get(); }
  const FinalCount& count(const std::atomic<bool>* stop = nullptr) {
    return counts.of(game(), stop);
  }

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

  // The opening keeps Lizzie, which reads stderr too, from taking the line for an answer.
  void note(std::string_view text) {
    graphics << "tobi: " << printable(text) << '\n' << std::flush;
  }

  std::string name = "Tobi";
  CurrentGame current;
  Player player;
  CountCache counts;
  KataParameters kata_parameters;
  std::ostream& graphics;  // Stderr, for GoGui's live graphics and for notes.
};

}  // namespace tobi
