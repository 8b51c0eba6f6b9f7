#pragma once

#include "ai/deadline.h"
#include "ai/search.h"

namespace tobi {

// Whether `color` is White early in a handicap game, however the stones got there. White is then
// meant to be far behind, and neither resigns nor passes.
bool is_early_in_handicap_game(const Game& game, Color color);

// Whether the search for `color` shows no chance worth playing on for, and the count agrees.
bool is_hopeless(const Game& game, Color color, const SearchResult& result,
                 const Deadline& counting = {});

}  // namespace tobi
