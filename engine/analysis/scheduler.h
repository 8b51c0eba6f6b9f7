#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <map>

#include "ai/threads.h"
#include "engine/analysis/position_analysis.h"

namespace tobi {

// Shares the threads among the positions that are asked for, and sees that each gets exactly one
// last answer. One thread calls its functions.
//
// After each spell, a thread takes the most urgent position that has no thread, so that a long
// search holds up no other. If there is none, it helps with the most urgent of all.
class Scheduler {
 public:
  using Selection = std::function<bool(const Query& query, int turn)>;

  // Goes on with fewer threads if it must, and throws std::runtime_error if it gets none.
  Scheduler(const SearchSettings& settings, LineWriter& out, Clock clock);
  Scheduler(const Scheduler&) = delete;
  Scheduler& operator=(const Scheduler&) = delete;
  // Drops what is left.
  ~Scheduler();

  // Throws QueryError if the queue has no room for it.
  void add(Query query);
  void terminate(const Selection& is_selected);
  void clear_cache() { pool_.clear_cache(); }
  // Until all is answered, or nobody is listening.
  void wait();

 private:
  // Less is sooner: the negated priority, and then the order of arrival.
  using Urgency = std::pair<std::int64_t, std::uint64_t>;

  struct Waiting {
    std::shared_ptr<const Query> query;
    int turn;
  };

  struct Started {
    Started(Urgency its_urgency, const Waiting& waiting)
        : urgency(std::move(its_urgency)), analysis(waiting.query, waiting.turn) {}

    Urgency urgency;
    PositionAnalysis analysis;
    int threads = 0;
    bool takes_helpers = false;
    // Its time runs only while it has a thread.
    double seconds_before = 0;
    double resumed_at = 0;
  };
  using StartedList = std::list<Started>;

  void work();
  StartedList::iterator choose(std::optional<Urgency> yielding);
  StartedList::iterator start_next();
  void leave(Started& position);
  void finish(StartedList::iterator position, std::unique_lock<std::mutex>& lock);

  LineWriter& out_;
  Clock clock_;
  std::size_t most_started_;
  std::size_t most_queue_bytes_;
  SearchPool pool_;
  std::atomic<std::size_t> queue_bytes_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<Urgency, Waiting> waiting_;
  StartedList started_;  // By urgency.
  int finishing_ = 0;
  std::uint64_t arrivals_ = 0;
  bool is_closing_ = false;
  Threads threads_;  // Last, so that they start after all else and end before it.
};

}  // namespace tobi
