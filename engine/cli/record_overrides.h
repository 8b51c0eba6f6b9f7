#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/cli/command_line.h"
#include "rules/record/sgf_replay.h"

namespace tobi {

// What the user puts in place of a file's RU and KM.
struct RecordOverrides {
  std::optional<Rules> rules;
  std::optional<double> komi;

  Flag rules_flag();
  Flag komi_flag();

  // An overridden value is not read, so that a flag also gets past a broken one.
  Game replay(SgfTree tree, std::optional<int> before_move = std::nullopt) const;
  // What was assumed or passed over in reading `tree` as `game`.
  std::vector<std::string> reading_notes(const SgfTree& tree, const Game& game) const;
};

}  // namespace tobi
