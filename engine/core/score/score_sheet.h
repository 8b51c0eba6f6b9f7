#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "ai/final_count.h"
#include "engine/core/text/exhibit.h"
#include "engine/core/text/reading_notes.h"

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

// x and o are dead stones, b and w territory, and ? is unsettled.
BoardMarks count_marks(const Game& game, const FinalCount& count);

// One side's count, as players do it on a board.
struct SideSheet {
  std::vector<std::string> before_rows;  // "26 points of territory", and what is taken from them.
  int territory = 0;                     // These two are laid out in rows of ten.
  int stones = 0;
  std::vector<std::string>
      after_rows;  // Komi, points for a handicap, and prisoners that are not filled in.
  double total = 0;
};
SideSheet side_sheet(const Game& game, const Count& count, Color color);

// Each side's points, laid out in rows of ten.
std::string count_text(const Game& game, const Count& count);

// For a newcomer: the dead stones, each territory, the prisoners, and the sums.
std::vector<Exhibit> count_steps(const Game& game, const FinalCount& count);

// The marked board, then the count as players do it, for a terminal. Ends with a line end.
std::string score_sheet(const ScoredRecord& record);
// An entry of `--json`.
nlohmann::ordered_json score_json(const ScoredRecord& record);

}  // namespace tobi
