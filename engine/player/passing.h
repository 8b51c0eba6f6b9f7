#pragma once

#include "ai/search.h"

namespace tobi {

// Decides between a move and a pass near the end of the game. `result` is the search for
// `request`, whose time began at `start` on its clock. With `must_capture`, it passes only once no
// dead enemy stones are left.
Vertex move_or_pass(Search& search, const Game& game, const SearchRequest& request, double start,
                    const SearchResult& result, bool must_capture);

// Whether it is a pass, or a stone on a point whose owner is no longer in doubt.
bool is_idle(Vertex move, const std::vector<float>& ownership, int size);

}  // namespace tobi
