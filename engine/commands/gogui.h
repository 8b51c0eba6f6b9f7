#pragma once

#include <string>

#include "ai/search.h"

namespace tobi {

// Pictures of a search for `color`, in GoGui's gfx language.

// The best moves, labelled with their win rates in percent.
std::string best_moves_graphics(const SearchResult& result, Color color);
std::string variation_graphics(const SearchResult& result, Color color);
// The variation over the ownership, framed for stderr.
std::string live_graphics(const SearchResult& result, Color color, int size);

// From -1 for White's to 1 for Black's.
std::string black_ownership_text(const SearchResult& result, Color color, Vertex vertex, int size);

// To a tenth of a point, such as "B+3.2".
std::string estimated_score_text(const SearchResult& result, Color color);

}  // namespace tobi
