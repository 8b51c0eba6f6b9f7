#pragma once

#include "ai/search.h"

namespace tobi {

struct EndingOptions {
  bool may_resign = true;
  // No pass while dead enemy stones remain. Rules that count every stone as alive imply it.
  bool capture_dead_stones = false;
};

struct MoveChoice {
  Vertex move;  // Set even when resigning.
  bool resigns = false;
  SearchResult search;
};

// The request with what is left of its time, which began at `start`.
SearchRequest with_time_left(SearchRequest request, double start);

// Searches once, and decides between the best move, a pass and resigning, all within the request's
// limits. It keeps to the request's filters, so it passes only where they allow it or leave no
// legal move.
MoveChoice choose_move(Search& search, const Game& game, SearchRequest request,
                       const EndingOptions& options);

}  // namespace tobi
