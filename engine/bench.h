#pragma once

#include <ostream>

#include "engine/flags.h"

namespace tobi {

// `tobi bench`.
void run_bench(const BenchFlags& flags, std::ostream& out);

}  // namespace tobi
