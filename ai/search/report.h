#pragma once

#include "ai/search/stopping.h"
#include "ai/search/walker.h"

namespace tobi {

// These may be called while other threads search.

template <int N>
SearchResult report(const SearchContext<N>& context);

// As in SearchResult.
template <int N>
std::vector<float> root_ownership(const SearchContext<N>& context);

template <int N>
Race race_at(Node<N>& root);

}  // namespace tobi
