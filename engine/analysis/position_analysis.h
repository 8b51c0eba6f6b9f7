#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>

#include "ai/shared_search.h"
#include "engine/analysis/responses.h"

namespace tobi {

// The search of one turn of a query, with its reports. Threads work on it in short spells.
class PositionAnalysis {
 public:
  PositionAnalysis(std::shared_ptr<const Query> query, int turn)
      : query_(std::move(query)), turn_(turn) {}

  const Query& query() const { return *query_; }
  int turn() const { return turn_; }

  // Searches for one spell. After the first, several threads may do so at once. `seconds` tells how
  // long it has been searched.
  void work(SearchPool& pool, const Clock& seconds, LineWriter& out);
  // Every spell then ends with its visit.
  void stop() { is_over_ = true; }
  bool is_over() const { return is_over_; }
  // Sends the last answer. No thread may be at work.
  void finish(LineWriter& out);

 private:
  void start(SearchPool& pool);
  void report_if_due(const Clock& seconds, LineWriter& out);

  std::shared_ptr<const Query> query_;
  int turn_;
  std::optional<FirstLook> look_;
  std::optional<SharedSearch> search_;
  std::atomic<bool> is_over_ = false;
  std::atomic<bool> has_failed_ = false;
  std::mutex reporting_;
  std::optional<double> next_report_;
};

}  // namespace tobi
