#pragma once

#include <exception>

#include "ai/search/path.h"
#include "ai/search/tree.h"
#include "ai/threads.h"

namespace tobi {

// One search from start to result: the descent, the threads and the limits.
//
// A policy, Puct or Rave, supplies the rest:
//   start(thread), adapt(thread)   prepare the root; look at the first visits, before other threads
//                                  join in
//   root(), visits()               the root, and the visits that it has had
//   utility()                      what it maximises
//   is_full()                      whether the tree has run out of nodes
//   describe(), top_two()          reports, which may be made while other threads search
//   Thread::select(node)           the move to follow, or kNoPoint if the node is a leaf
//   Thread::enter_child()          after that move: its node, or null if the descent ends here
//   Thread::back_up()              evaluates the leaf, and updates the nodes on the path
template <template <int> typename Policy, int N>
class SearchRun {
 public:
  using SearchThread = typename Policy<N>::Thread;

  // Its time began at `start`. After std::bad_alloc from any function, the tree is of no more use.
  SearchRun(Tree<Policy<N>>& tree, const Game& game, const SearchRequest& request, double start)
      : policy_(tree.policy()),
        request_(request),
        start_(start),
        next_progress_(request.progress_seconds),
        context_(game, request) {
    tree.advance(game, request.color);
  }

  SearchResult run(int threads, Random& random) {
    // Filters shape the nodes, so a filtered tree is of no use before or after.
    const bool is_filtered = !request_.filters.empty();
    if (is_filtered || request_.wants_ownership_by_move) {
      policy_.clear();
    }
    const auto leader = prepare(random.next());
    if (lead(*leader, Policy<N>::kPilotVisits)) {
      policy_.adapt(*leader);
      const Helpers helpers(*this, threads - 1, random);
      lead(*leader, kMostVisits);
    }
    if (context_.has_failed) {
      throw std::bad_alloc();
    }
    SearchResult result = report();
    if (is_filtered) {
      policy_.clear();
    }
    return result;
  }

  // In place of `run`, for callers that bring their own threads: `prepare` once, and then any
  // number of them may `join` and `report`.
  std::unique_ptr<SearchThread> prepare(std::uint64_t seed) {
    auto thread = std::make_unique<SearchThread>(policy_, context_, seed);
    policy_.start(*thread);
    visits_left_ =
        std::min(request_.limits.playouts.value_or(kMostVisits), kMostVisits - policy_.visits());
    return thread;
  }

  // Makes visits, and asks after each whether to go on. Returns whether any are left.
  bool join(std::uint64_t seed, const std::function<bool()>& goes_on) {
    const auto thread = std::make_unique<SearchThread>(policy_, context_, seed);
    while (claim_visit()) {
      visit(*thread);
      if (!goes_on()) {
        break;
      }
    }
    return visits_left_ > 0;
  }

  SearchResult report() {
    SearchResult result;
    policy_.describe(context_, result);
    const int size = context_.game.size();
    for (Candidate& candidate : result.candidates) {
      result.visits += candidate.visits;
      const auto for_black = static_cast<float>(sign(request_.color));
      const float bonus =
          for_black * policy_.utility().bonus(for_black * static_cast<float>(candidate.score_lead));
      candidate.utility = 2 * (candidate.win_rate + bonus) - 1;
      if (request_.wants_ownership_by_move) {
        candidate.ownership =
            context_.log.ownership(size, request_.color, Grid<N>::point(candidate.move));
      }
    }
    result.playouts = context_.log.visits();
    result.playout_moves = context_.log.moves();
    result.win_rate = result.candidates.front().win_rate;
    result.score_lead = result.candidates.front().score_lead;
    result.score_stdev = result.candidates.front().score_stdev;
    result.score_deviation = deviation(context_.log.recent_scores());
    result.ownership = context_.log.ownership(size, request_.color);
    return result;
  }

 private:
  // Keeps the 32-bit visit counts from overflowing.
  static constexpr std::int64_t kMostVisits = 2'000'000'000;
  static constexpr int kVisitsBetweenDecisions = 32;

  // The other threads, which search for as long as this object lives.
  class Helpers {
   public:
    Helpers(SearchRun& run, int count, Random& random)
        : run_(run),
          threads_(count, [&] { return [&run, seed = random.next()] { run.help(seed); }; }) {}
    Helpers(const Helpers&) = delete;
    Helpers& operator=(const Helpers&) = delete;
    ~Helpers() { run_.visits_left_ = 0; }

   private:
    SearchRun& run_;
    Threads threads_;
  };

  void visit(SearchThread& thread) {
    try {
      thread.path().restart();
      for (auto* node = policy_.root(); node != nullptr; node = thread.enter_child()) {
        const Point move = thread.select(*node);
        if (move == kNoPoint) {
          break;
        }
        thread.path().play(move);
      }
      thread.back_up();
    } catch (const std::bad_alloc&) {
      context_.has_failed = true;
      visits_left_ = 0;
      throw;
    }
  }

  bool claim_visit() { return visits_left_.fetch_sub(1, std::memory_order_relaxed) > 0; }

  void help(std::uint64_t seed) {
    try {
      join(seed, [] { return true; });
    } catch (const std::bad_alloc&) {
      // Either it never began, and the others go on without it, or the context tells them.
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

  // Whether the rest of the time is not worth using.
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
    if (top.is_forced || (budget->saves_time && policy_.is_full())) {
      return true;
    }
    // A move that is chosen by its value can lose that, whatever its lead in visits.
    if (!budget->saves_time && !Policy<N>::kPlaysMostVisited) {
      return false;
    }
    const bool is_clear =
        top.leader_has_best_value && top.leader_visits >= kClearLead * top.runner_up_visits;
    const double deadline = is_clear ? budget->usual_seconds : budget->most_seconds;
    return top.leader_visits - top.runner_up_visits > visits / elapsed * (deadline - elapsed);
  }

  Policy<N>& policy_;
  const SearchRequest& request_;
  double start_;
  double next_progress_;
  SearchContext<N> context_;
  alignas(64) std::atomic<std::int64_t> visits_left_ = 0;
};

}  // namespace tobi
