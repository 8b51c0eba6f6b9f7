#pragma once

#include "ai/deadline.h"
#include "ai/prediction.h"
#include "ai/search.h"
#include "rules/random.h"

namespace tobi {

// Whether `color` is White early in a handicap game, however the stones got there. White is then
// meant to be far behind, and neither resigns nor passes.
bool is_early_in_handicap_game(const Game& game, Color color);

// Whether the search for `color` shows no chance worth playing on for, and the count agrees.
bool is_hopeless(const Game& game, Color color, const SearchResult& result,
                 const Deadline& counting = {});

struct MoveOptions {
  bool may_resign = true;
  // No pass while dead enemy stones remain. Rules that count every stone as alive imply it.
  bool capture_dead_stones = false;
  // If given, it picks among the opening moves that are as good as the best.
  Random* variety = nullptr;
};

// What a player of some rank would do if the game goes on.
struct RankedMoves {
  Prediction prediction;
  std::vector<Vertex> stones;  // The one that it likes best comes first.
};

struct MoveChoice {
  Vertex move;  // Set even when resigning.
  bool resigns = false;
  SearchResult search;
};

// The request with what is left of its time, which began at `start`.
SearchRequest with_time_left(SearchRequest request, double start);

// The one decision between a stone, a pass and resigning, all within the request's limits. It keeps
// to the request's filters, so it passes only where they allow it or leave no legal move. The stone
// is the search's, unless a rank offers one that still does something.
MoveChoice choose_move(Search& search, const Game& game, SearchRequest request,
                       const MoveOptions& options, const RankedMoves* ranked = nullptr);

// Puts a plain move first if the best one throws a stone away for no gain. That would only waste a
// ko threat, and the opponent's time.
void put_off_idle_sacrifices(SearchResult& result, int size);

}  // namespace tobi
