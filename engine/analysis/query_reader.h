#pragma once

#include <vector>

#include "engine/analysis/json_field.h"
#include "engine/analysis/query.h"

namespace tobi {

inline constexpr int kMostQueryMoves = 10'000;

// Fills in `query`, which holds the defaults. Returns what will not be done as asked, and throws
// QueryError for what cannot be done at all.
std::vector<QueryError> read_query(const JsonField& json, Query& query);

}  // namespace tobi
