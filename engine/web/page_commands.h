#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/commands/session.h"
#include "engine/play/saved_game.h"
#include "engine/review/reviewed_game.h"
#include "gtp/dispatcher.h"

// The GTP commands that only the page has. It is shipped with its engine, so they may change.

namespace tobi {

struct PageSession : Session {
  using Session::Session;

  // The players and terms of the game in progress. Its moves are those of `game()`.
  std::optional<SavedGame> match;
  std::optional<ReviewedGame> reviewed;
};

struct PageCommand {
  std::string_view name;
  std::string_view usage;
  std::string_view summary;
  std::string (*run)(PageSession&, gtp::Call&);
};

// One file for each topic. The answers' types are in protocol.ts.
std::span<const PageCommand> match_commands();
std::span<const PageCommand> count_commands();
std::span<const PageCommand> study_commands();

// As GTP names them.
std::vector<std::string> point_names(const PointSet& points);

}  // namespace tobi
