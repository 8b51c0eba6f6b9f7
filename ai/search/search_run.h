#pragma once

#include <system_error>
#include <thread>

#include "ai/search/path.h"
#include "ai/search/tree.h"

namespace tobi {

// One search from start to result: the descent, the threads and the limits.
//
// A policy, Puct or Rave, supplies the rest:
//   start(thread), adapt(thread)   prepare the root; look at the first visits, before other threads
//                                  join in
//   root(), visits()               the root, and the visits that it has had
//   candidates(), top_two()        reports, which may be made while other threads search
//   Thread::select(node)           the move to follow, or kNoPoint if the node is a leaf
//   Thread::enter_child()          after that move: its node, or null if the descent ends here
//   Thread::back_up()              evaluates the leaf, and updates the nodes on the path
template <template <int> typename Policy, int N>
class SearchRun {
 public:
  SearchRun(Tree<Policy<N>>& tree, const Game& game, const SearchRequest& request)
      : policy_(tree.policy()),
        request_(request),
        start_(request.limits.clock()),
        next_progress_(request.progress_seconds),
        context_(game, request) {
    tree.advance(game, request.color);
  }

  SearchResult run(int threads, Random& random) {
    // Filters shape the nodes, so a filtered tree is of no use before or after.
    const bool is_filtered = !request_.filters.empty();
    if (is_filtered) {
      policy_.clear();
    }
    const auto leader = std::make_unique<SearchThread>(policy_, context_, random.next());
    policy_.start(*leader);
    visits_left_ =
        std::min(request_.limits.playouts.value_or(kMostVisits), kMostVisits - policy_.visits());
    if (lead(*leader, Policy<N>::kPilotVisits)) {
      policy_.adapt(*leader);
      const Helpers helpers(*this, threads - 1, random);
      lead(*leader, kMostVisits);
    }
    SearchResult result = report();
    if (is_filtered) {
      policy_.clear();
    }
    return result;
  }

 private:
  using SearchThread = typename Policy<N>::Thread;

  // Keeps the 32-bit visit counts from overflowing.
  static constexpr std::int64_t kMostVisits = 2'000'000'000;
  static constexpr int kVisitsBetweenDecisions = 32;

  // The other threads, which search for as long as this object lives.
  class Helpers {
   public:
    Helpers(SearchRun& run, int count, Random& random) : run_(run) {
      try {
        for (int i = 0; i < count; ++i) {
          threads_.emplace_back([&run, seed = random.next()] { run.help(seed); });
        }
      } catch (const std::system_error&) {
        // The system has no more threads to give: search with those that started.
      }
    }
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;
    ~Helpers() {
      run_.visits_left_ = 0;
      for (std::thread& thread : threads_) {
        thread.join();
      }
    }

   private:
    SearchRun& run_;
    std::vector<std::thread> threads_;
  };

  void visit(SearchThread& thread) {
    thread.path().restart();
    for (auto* node = policy_.root(); node != nullptr; node = thread.enter_child()) {
      const Point move = thread.select(*node);
      if (move == kNoPoint) {
        break;
      }
      thread.path().play(move);
    }
    thread.back_up();
  }

  bool claim_visit() { return visits_left_.fetch_sub(1, std::memory_order_relaxed) > 0; }

  void help(std::uint64_t seed) {
    const auto thread = std::make_unique<SearchThread>(policy_, context_, seed);
    while (claim_visit()) {
      visit(*thread);
    }
  }

  // Searches on the calling thread, which also watches the limits. Returns whether to go on.
  bool lead(SearchThread& thread, std::int64_t visits) {
    for (std::int64_t done = 1; done <= visits; ++done) {
      if (!claim_visit()) {
        return false;
      }
      visit(thread);
      const double elapsed = request_.limits.clock() - start_;
      if (must_stop(elapsed) || (done % kVisitsBetweenDecisions == 0 && is_decided(elapsed))) {
        return false;
      }
      if (request_.on_progress && elapsed >= next_progress_) {
        request_.on_progress(report());
        next_progress_ = request_.limits.clock() - start_ + request_.progress_seconds;
      }
    }
    return visits_left_ > 0;
  }

  bool must_stop(double elapsed) const {
    const SearchLimits& limits = request_.limits;
    return (limits.stop != nullptr && limits.stop->load(std::memory_order_relaxed)) ||
           (limits.time && elapsed >= limits.time->most_seconds);
  }

  // Whether more thought is unlikely to change the move.
  bool is_decided(double elapsed) {
    // A verdict on fewer visits says too little of the score and of the end of the game.
    constexpr int kLeastVisits = 500;
    constexpr double kClearLead = 1.5;
    const std::optional<TimeBudget>& budget = request_.limits.time;
    const auto visits = static_cast<double>(context_.log.visits());
    if (!budget || elapsed <= 0 || (visits < kLeastVisits && elapsed < budget->usual_seconds)) {
      return false;
    }
    const TopTwo top = policy_.top_two();
    const bool is_clear =
        top.leader_has_best_value && top.leader_visits >= kClearLead * top.runner_up_visits;
    const double deadline = is_clear ? budget->usual_seconds : budget->most_seconds;
    return top.leader_visits - top.runner_up_visits > visits / elapsed * (deadline - elapsed);
  }

  SearchResult report() {
    SearchResult result;
    result.candidates = policy_.candidates(context_);
    for (const Candidate& candidate : result.candidates) {
      result.visits += candidate.visits;
    }
    result.playouts = context_.log.visits();
    result.playout_moves = context_.log.moves();
    result.win_rate = result.candidates.front().win_rate;
    result.score_lead = result.candidates.front().score_lead;
    result.score_deviation = deviation(context_.log.recent_scores());
    result.ownership = context_.log.ownership(context_.game.size(), request_.color);
    return result;
  }

  Policy<N>& policy_;
  const SearchRequest& request_;
  double start_;
  double next_progress_;
  SearchContext<N> context_;
  alignas(64) std::atomic<std::int64_t> visits_left_ = 0;
};

}  // namespace tobi
