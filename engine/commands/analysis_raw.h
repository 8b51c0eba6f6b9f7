#pragma once

#include <string>

#include "gtp/arguments.h"
#include "rules/game.h"

namespace tobi {

// The answer to "kata-raw-nn [COLOR] SYMMETRY": what the network says without a search.
std::string raw_network_text(gtp::Arguments& arguments, const Game& game);

}  // namespace tobi
