#pragma once

#include "ai/rank.h"
#include "ai/search.h"
#include "rules/random.h"

namespace tobi {

// A stone that a person of this rank might play, or a pass if there is none. It takes a fixed
// amount of work unless time runs out, and keeps to the request's colour and filters. `search` must
// use the network.
//
// A few moves come to mind, drawn from what the network expects of such a player. Each gets a
// glance from the search, and the higher the rank, the more the glance counts.
Vertex imitate_rank(Rank rank, const Game& game, const SearchRequest& request, Search& search,
                    Random& random);

}  // namespace tobi
