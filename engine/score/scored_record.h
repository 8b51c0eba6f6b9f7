#pragma once

#include <array>
#include <string>
#include <vector>

#include "ai/final_count.h"
#include "engine/cli/record_overrides.h"

namespace tobi {

// A game from a file, counted at the end of its main line. All text is valid UTF-8.
struct ScoredRecord {
  Game game;
  FinalCount count;
  std::array<std::string, 2> names;
  std::array<std::string, 2> ranks;
  std::string recorded_result;
  // What was assumed or passed over in reading the file.
  std::vector<std::string> notes;
};

// Throws SgfError.
ScoredRecord score_record(const SgfTree& tree, const ReplayOptions& overrides);

}  // namespace tobi
