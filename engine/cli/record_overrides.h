#pragma once

#include <string>
#include <vector>

#include "engine/cli/command_line.h"
#include "rules/record/sgf_replay.h"

namespace tobi {

// The flags that replace a file's RU and KM.
Flag rules_override_flag(ReplayOptions& overrides);
Flag komi_override_flag(ReplayOptions& overrides);

// What the user can type to put a wrong guess right.
struct Remedies {
  std::string_view rules = "--rules";
  std::string_view komi = "--komi";
};

// What was assumed or passed over in reading `tree` as `game`. Each is one line of ASCII.
std::vector<std::string> reading_notes(const SgfTree& tree, const ReplayOptions& overrides,
                                       const Game& game, const Remedies& remedies = {});

}  // namespace tobi
