#pragma once

#include <vector>

#include "engine/analysis/json_field.h"
#include "engine/analysis/query.h"

namespace tobi {

inline constexpr int kMostQueryMoves = 10'000;

// What will not be done as asked.
struct QueryRemarks {
  std::vector<QueryError> warnings;
  std::vector<std::string> ignored_settings;
};

// Fills in `query`, which holds the defaults. Throws QueryError for what cannot be done at all.
QueryRemarks read_query(const JsonField& json, Query& query);

// A key of KataGo's configuration, or of overrideSettings. Returns whether Tobi has it, and throws
// std::invalid_argument with the value that it expects.
bool set_query_parameter(Query& query, std::string_view key, std::string_view value);

}  // namespace tobi
