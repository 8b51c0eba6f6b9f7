#pragma once

#include <istream>
#include <ostream>

#include "engine/cli/flags.h"

namespace tobi {

// Speaks GTP until the conversation ends. Throws if the log cannot be opened.
void run_gtp(const EngineFlags& flags, std::istream& in, std::ostream& out, std::ostream& errors);

}  // namespace tobi
