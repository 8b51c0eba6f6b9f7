#pragma once

#include <string>

#include "engine/scored_record.h"

namespace tobi {

// The marked board, then the count as players do it, for a terminal. Ends with a line end.
std::string score_sheet(const ScoredRecord& record);

}  // namespace tobi
