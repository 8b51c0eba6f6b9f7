#pragma once

#include <string>
#include <vector>

#include "engine/cli/command_line.h"
#include "rules/record/sgf_replay.h"

namespace tobi {

// The flags that replace a file's RU and KM.
Flag rules_override_flag(ReplayOptions& overrides);
Flag komi_override_flag(ReplayOptions& overrides);

// What was assumed or passed over in reading `tree` as `game`.
std::vector<std::string> reading_notes(const SgfTree& tree, const ReplayOptions& overrides,
                                       const Game& game);

}  // namespace tobi
