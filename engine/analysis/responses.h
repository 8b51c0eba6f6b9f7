#pragma once

#include <mutex>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "ai/prediction.h"
#include "engine/analysis/query.h"

namespace tobi {

// Lets several threads write whole lines to one stream.
class LineWriter {
 public:
  explicit LineWriter(std::ostream& out) : out_(out) {}

  void send(std::string_view line) {
    const std::scoped_lock lock(mutex_);
    out_ << line << '\n' << std::flush;
  }

  bool is_open() const {
    const std::scoped_lock lock(mutex_);
    return out_.good();
  }

 private:
  mutable std::mutex mutex_;
  std::ostream& out_;
};

// The lines that answer a query. Each is one JSON object.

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
