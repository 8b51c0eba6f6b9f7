#pragma once

#include <optional>

#include "rules/game.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

struct ReplayOptions {
  // For a file whose RU is absent or unknown.
  Rules default_rules = kJapaneseRules;
  // For a file without KM.
  double default_komi = 0;
  // Counted from 1, passes included: 1 gives the set-up position.
  std::optional<int> before_move = std::nullopt;
  // Stops before the first move on this point.
  std::optional<Vertex> before_vertex = std::nullopt;
};

// Plays the main line. Illegal kos and suicides are played as recorded. Throws SgfError for a
// value that makes no sense or a move on a stone, unless that comes after the stop.
Game replay_sgf(const SgfTree& tree, const ReplayOptions& options = {});

}  // namespace tobi
