#pragma once

#include <string>
#include <vector>

#include "rules/record/sgf_replay.h"

namespace tobi {

// What the user can type to put a wrong guess right.
struct Remedies {
  std::string_view rules = "--rules";
  std::string_view komi = "--komi";
};

// What was assumed or passed over in reading `tree` as `game`. Each is one line of ASCII.
std::vector<std::string> reading_notes(const SgfTree& tree, const ReplayOptions& overrides,
                                       const Game& game, const Remedies& remedies = {});

// "Note: ...", each on a line of its own.
std::string notes_text(const std::vector<std::string>& notes);

}  // namespace tobi
