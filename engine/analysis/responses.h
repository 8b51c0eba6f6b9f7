#pragma once

#include <optional>
#include <string>

#include "ai/prediction.h"
#include "engine/analysis/query.h"

// The lines that answer a query. Each is one JSON object.

namespace tobi {

// What is known of a position before its search.
struct FirstLook {
  static FirstLook at(const Query& query, const Game& game);

  Color color;
  Prediction prediction;
  std::optional<MoveChances> human_policy;
};

std::string result_line(const Query& query, int turn, const FirstLook& look,
                        const SearchResult& result, bool is_during_search);
std::string no_results_line(const Query& query, int turn);
// In place of one turn's result.
std::string failure_line(const Query& query, int turn, const std::string& message);

std::string error_line(const std::optional<std::string>& id, const QueryError& error);
std::string warning_line(const std::string& id, const QueryError& warning);

}  // namespace tobi
