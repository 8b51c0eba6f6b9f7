#include "engine/analysis/position_analysis.h"

#include <new>

namespace tobi {
namespace {

// Some hundredths of a second, which is how long a more urgent query may wait for a thread.
constexpr int kVisitsInSpell = 32;

}  // namespace

void PositionAnalysis::work(SearchPool& pool, const Clock& seconds, LineWriter& out) {
  int visits = 0;
  const auto goes_on = [&] {
    if (query_->seconds && seconds() >= *query_->seconds) {
      stop();
    }
    if (!is_over()) {
      report_if_due(seconds, out);
    }
    return !is_over() && ++visits < kVisitsInSpell;
  };
  try {
    if (!search_) {
      start(pool);
    }
    if (!search_->join(goes_on)) {
      stop();
    }
  } catch (const std::bad_alloc&) {
    has_failed_ = true;
    stop();
  }
}

void PositionAnalysis::finish(LineWriter& out) {
  try {
    if (!has_failed_) {
      out.send(search_ ? result_line(*query_, turn_, *look_, search_->result(), false)
                       : no_results_line(*query_, turn_));
    }
  } catch (const std::bad_alloc&) {
    has_failed_ = true;
  }
  search_.reset();
  if (has_failed_) {
    out.send(failure_line(*query_, turn_, "out of memory"));
  }
}

void PositionAnalysis::start(SearchPool& pool) {
  Game game = query_->game_at(turn_);
  look_ = FirstLook::at(*query_, game);
  next_report_ = query_->first_report_seconds;
  search_.emplace(pool, std::move(game), query_->request_for(look_->color));
}

void PositionAnalysis::report_if_due(const Clock& seconds, LineWriter& out) {
  const std::unique_lock lock(reporting_, std::try_to_lock);
  if (!lock || !next_report_ || seconds() < *next_report_) {
    return;
  }
  out.send(result_line(*query_, turn_, *look_, search_->result(), true));
  next_report_ =
      query_->report_seconds ? std::optional(seconds() + *query_->report_seconds) : std::nullopt;
}

}  // namespace tobi
