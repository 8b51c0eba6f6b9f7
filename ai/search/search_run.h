#pragma once

#include "ai/search.h"
#include "ai/search/tree.h"

namespace tobi {

// One search from start to result, on a tree that may hold earlier work.
template <int N>
SearchResult run_search(Tree<N>& tree, const Game& game, const SearchRequest& request, int threads,
                        Random& random);

}  // namespace tobi
