#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/board/vertex.h"
#include "rules/record/sgf_tree.h"
#include "rules/rules.h"

// What the values of Go's properties mean. A value that makes no sense throws SgfError, unless the
// game can be read without it.

namespace tobi {

// Tobi's own: the stones that Black and White had taken before the set-up position.
inline constexpr std::string_view kPrisonersProperty = "TOBIP";

// SZ, or 19. Also refuses a game that is not Go.
int sgf_board_size(const SgfTree& tree);
// Whether the Fox server wrote the file, which has ways of its own with KM and HA.
bool is_from_fox(const SgfTree& tree);
// Whether online-go.com wrote it, which has ways of its own with a handicap.
bool is_from_ogs(const SgfTree& tree);
// The property that holds the komi: KM, or KO in the files of the Nihon Ki-in.
std::string sgf_komi_name(const SgfTree& tree);
// Its number. Nothing if it is absent or unreadable.
std::optional<double> sgf_komi_as_written(const SgfTree& tree);
// The komi in points, whichever way the server wrote it.
std::optional<double> sgf_komi(const SgfTree& tree, int size);
// RU, if it names or describes a rule set.
std::optional<Rules> sgf_rules(const SgfTree& tree);
// What RU asks for and Tobi does not play, such as "tax ALL".
std::vector<std::string> sgf_unsupported_rules(const SgfTree& tree);
// Whether `text` makes sense as the value of `name`, which is RU or KM.
bool is_known_term(std::string_view name, std::string_view text);
// HA's number. Nothing if HA is absent or unreadable.
std::optional<int> sgf_handicap_as_written(const SgfTree& tree);
// HA, or 0.
int sgf_handicap(const SgfTree& tree);

// One of the values, as a number of stones.
int sgf_count(const SgfProperty& property, std::size_t value);
// B's or W's value.
Vertex sgf_move_vertex(const SgfProperty& property, int size);
// A list such as AB's or MA's, with its rectangles expanded.
std::vector<Vertex> sgf_points(const SgfProperty& property, int size);
// PL's value. Nothing if it is unreadable.
std::optional<Color> sgf_color(const SgfProperty& property);

// With the digits that it needs, and no exponent.
std::string sgf_number(double value);
// In a form that cannot be taken for hundredths or stones in this file.
std::string sgf_komi_text(double komi, const SgfTree& file = {});
// "B" or "W".
std::string color_letter(Color color);
// "dp", or "" for a pass.
std::string to_sgf(Vertex vertex, int size);

}  // namespace tobi
