#include "engine/analysis/scheduler.h"

#include <algorithm>
#include <chrono>
#include <new>

namespace tobi {
namespace {

// Clients ask for this many when they mean to stop the search themselves. Such a search gives every
// other spell away, or on one thread nothing less urgent would ever be answered.
constexpr std::int64_t kEndlessVisits = 1'000'000;

constexpr std::chrono::milliseconds kWaitForMemory(100);
constexpr std::size_t kMegabyte = 1 << 20;
constexpr std::size_t kBytesForWaitingTurn = 96;

// Enough that each thread can leave one for a more urgent one.
std::size_t most_started(const SearchSettings& settings) {
  return 2 * static_cast<std::size_t>(settings.threads) + 1;
}

std::size_t queue_share(const SearchSettings& settings) {
  return std::min(settings.memory_mb * kMegabyte / 4, 32 * kMegabyte);
}

// For the cache and the trees.
std::size_t search_share(const SearchSettings& settings) {
  constexpr std::size_t kForProgram = 36 * kMegabyte;  // With its networks and a line of input.
  constexpr std::size_t kForEachSearch = 3 * kMegabyte / 2;
  const std::size_t fixed = kForProgram + kForEachSearch * most_started(settings);
  const std::size_t left = settings.memory_mb * kMegabyte - queue_share(settings);
  return std::max(left, fixed + kMegabyte) - fixed;
}

}  // namespace

Scheduler::Scheduler(const SearchSettings& settings, LineWriter& out, Clock clock)
    : out_(out),
      clock_(std::move(clock)),
      most_started_(most_started(settings)),
      most_queue_bytes_(queue_share(settings)),
      pool_(search_share(settings) / 4, search_share(settings) / 4 * 3, settings.seed),
      threads_(settings.threads, [this] { return [this] { work(); }; }) {
  if (threads_.count() == 0) {
    throw std::runtime_error("cannot start a thread");
  }
}

Scheduler::~Scheduler() {
  const std::scoped_lock lock(mutex_);
  is_closing_ = true;
  for (Started& position : started_) {
    position.analysis.stop();
  }
  changed_.notify_all();
}

void Scheduler::add(Query query) {
  const std::size_t bytes = query.bytes() + query.turns.size() * kBytesForWaitingTurn;
  if (queue_bytes_ + bytes > most_queue_bytes_) {
    throw QueryError("", "the queue is full: its limit is " +
                             std::to_string(most_queue_bytes_ >> 10) +
                             " KiB, a quarter of --memory up to 32 MiB");
  }
  auto owned = std::make_unique<const Query>(std::move(query));
  queue_bytes_ += bytes;
  const std::shared_ptr<const Query> shared(owned.release(), [this, bytes](const Query* done) {
    queue_bytes_ -= bytes;
    delete done;
  });
  // All or none, even if memory runs out.
  std::map<Urgency, Waiting> turns;
  for (const Query::Turn& turn : shared->turns) {
    turns.emplace(Urgency{-turn.priority, arrivals_++}, Waiting{shared, turn.number});
  }
  const std::scoped_lock lock(mutex_);
  waiting_.merge(turns);
  changed_.notify_all();
}

void Scheduler::terminate(const Selection& is_selected) {
  std::map<Urgency, Waiting> unstarted;
  StartedList paused;
  {
    const std::scoped_lock lock(mutex_);
    for (auto next = started_.begin(); next != started_.end();) {
      const auto position = next++;
      if (is_selected(position->analysis.query(), position->analysis.turn())) {
        position->analysis.stop();
        if (position->threads == 0) {
          paused.splice(paused.end(), started_, position);
        }
      }
    }
    for (auto next = waiting_.begin(); next != waiting_.end();) {
      const auto position = next++;
      if (is_selected(*position->second.query, position->second.turn)) {
        unstarted.insert(waiting_.extract(position));
      }
    }
  }
  changed_.notify_all();
  for (Started& position : paused) {
    position.analysis.finish(out_);
  }
  for (const auto& [urgency, position] : unstarted) {
    out_.send(no_results_line(*position.query, position.turn));
  }
}

void Scheduler::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] {
    return is_closing_ || (waiting_.empty() && started_.empty() && finishing_ == 0);
  });
}

void Scheduler::work() {
  std::optional<Urgency> yielding;
  std::unique_lock lock(mutex_);
  while (!is_closing_) {
    const auto position = choose(std::exchange(yielding, std::nullopt));
    if (position == started_.end()) {
      if (started_.empty() && !waiting_.empty()) {
        changed_.wait_for(lock, kWaitForMemory);
      } else {
        changed_.wait(lock);
      }
      continue;
    }
    if (position->threads++ == 0) {
      position->resumed_at = clock_();
    }
    const double origin = position->resumed_at - position->seconds_before;
    lock.unlock();
    position->analysis.work(
        pool_, [this, origin] { return clock_() - origin; }, out_);
    const bool is_heard = out_.is_open();
    lock.lock();
    is_closing_ |= !is_heard;
    leave(*position);
    if (position->analysis.query().visits >= kEndlessVisits) {
      yielding = position->urgency;
    }
    if (position->threads == 0 && position->analysis.is_over() && !is_closing_) {
      finish(position, lock);
    }
    changed_.notify_all();
  }
}

Scheduler::StartedList::iterator Scheduler::choose(std::optional<Urgency> yielding) {
  const auto alone = std::ranges::find_if(started_, [&](const Started& position) {
    return position.threads == 0 && position.urgency != yielding;
  });
  if (!waiting_.empty() && started_.size() < most_started_ &&
      (alone == started_.end() || waiting_.begin()->first < alone->urgency)) {
    if (const auto fresh = start_next(); fresh != started_.end()) {
      return fresh;
    }
  }
  if (alone != started_.end()) {
    return alone;
  }
  return std::ranges::find_if(started_, [](const Started& position) {
    return position.takes_helpers && !position.analysis.is_over();
  });
}

// Without memory, it goes on waiting.
Scheduler::StartedList::iterator Scheduler::start_next() {
  const auto next = waiting_.begin();
  const auto place = std::ranges::upper_bound(started_, next->first, {}, &Started::urgency);
  try {
    const auto position = started_.emplace(place, next->first, next->second);
    waiting_.erase(next);
    return position;
  } catch (const std::bad_alloc&) {
    return started_.end();
  }
}

void Scheduler::leave(Started& position) {
  position.takes_helpers = true;
  if (--position.threads == 0) {
    position.seconds_before += clock_() - position.resumed_at;
  }
}

// Writing and freeing take long, so the lock is let go meanwhile.
void Scheduler::finish(StartedList::iterator position, std::unique_lock<std::mutex>& lock) {
  StartedList done;
  done.splice(done.end(), started_, position);
  ++finishing_;
  lock.unlock();
  try {
    done.front().analysis.finish(out_);
  } catch (const std::bad_alloc&) {
    // Even with its tree freed, there is no memory to say so.
  }
  done.clear();
  lock.lock();
  --finishing_;
}

}  // namespace tobi
