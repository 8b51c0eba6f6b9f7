#pragma once

#include <string>

#include "rules/game.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// Every property and variation, in UTF-8. Trees written one after another make
// a collection.
std::string write_sgf(const SgfTree& tree);

// The specification's name where it has one, and KataGo's short form where there is no name.
std::string sgf_rules_name(const Rules& rules);

// An FF[4] record of the game's set-up, rules and moves. Add names or a result to its root.
SgfTree to_sgf_tree(const Game& game);

}  // namespace tobi
