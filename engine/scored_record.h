#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "ai/final_count.h"
#include "rules/sgf_tree.h"

namespace tobi {

// What the user puts in place of a file's RU and KM.
struct ScoreOverrides {
  std::optional<Rules> rules;
  std::optional<double> komi;
};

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
ScoredRecord score_record(SgfTree tree, const ScoreOverrides& overrides);

}  // namespace tobi
