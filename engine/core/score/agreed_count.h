#pragma once

#include <array>
#include <optional>

#include "ai/final_count.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// By colour, as SGF's TB and TW hold it: with the points under dead stones.
using MarkedTerritory = std::array<PointSet, 2>;

PointSet dead_stones_in(const Count& count);
MarkedTerritory territory_of(const Game& game, const Count& count);

// Tobi's count, unless the players have taken other stones for dead.
FinalCount agreed_count(const Game& game, const std::optional<MarkedTerritory>& marked);

// At the end of a game that Tobi has saved after two passes; `end` is that position. Other
// programs' marks are often their own guesses, so they are not read. Throws SgfError.
std::optional<MarkedTerritory> marked_territory(const SgfTree& tree, const Game& end);
// Replaces those marks at the end of the main line. Without any, it removes them.
void mark_territory(SgfTree& tree, int size, const std::optional<MarkedTerritory>& marked);

}  // namespace tobi
