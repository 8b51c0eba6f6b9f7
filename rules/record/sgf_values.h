#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/board/vertex.h"
#include "rules/record/sgf_tree.h"
#include "rules/rules.h"

// What the values of Go's properties mean. A value that makes no sense throws SgfError.

namespace tobi {

// SZ, or 19. Also refuses a game that is not Go.
int sgf_board_size(const SgfTree& tree);
// KM's number.
std::optional<double> sgf_komi_as_written(const SgfTree& tree);
// KM in points, whichever way the server wrote it.
std::optional<double> sgf_komi(const SgfTree& tree, int size);
// RU, if it names a rule set that is known.
std::optional<Rules> sgf_rules(const SgfTree& tree);
// HA, or 0.
int sgf_handicap(const SgfTree& tree);

// B's or W's value.
Vertex sgf_move_vertex(const SgfProperty& property, int size);
// A list such as AB's or MA's, with its rectangles expanded.
std::vector<Vertex> sgf_points(const SgfProperty& property, int size);
// PL's value.
std::optional<Color> sgf_color(const SgfProperty& property);

// "B" or "W".
std::string color_letter(Color color);
// "dp", or "" for a pass.
std::string to_sgf(Vertex vertex, int size);

}  // namespace tobi
