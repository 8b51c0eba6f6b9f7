#pragma once

#include <string>

#include "engine/score/scored_record.h"
#include "engine/text/board_diagram.h"

namespace tobi {

// x and o are dead stones, b and w territory, and ? is unsettled.
BoardMarks count_marks(const Game& game, const FinalCount& count);

// Once its defences are played and its lost stones filled in. Negative if they find no room.
int territory_left(const Count& count, Color color);

// Each side's points, laid out in rows of ten.
std::string count_text(const Game& game, const Count& count);

// The marked board, then the count as players do it, for a terminal. Ends with a line end.
std::string score_sheet(const ScoredRecord& record);

PointSet counted_as_dead(const Count& count);
// `dead`, with the chain at `stone` changed between dead and alive.
PointSet with_chain_changed(const Game& game, const PointSet& dead, Vertex stone);

}  // namespace tobi
