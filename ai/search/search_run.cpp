#include "ai/search/search_run.h"

#include <system_error>
#include <thread>

#include "ai/network/opinion.h"
#include "ai/search/report.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

// Playouts that find the dynamic komi before the search proper.
constexpr int kPilotPlayouts = 64;
// A kept tree is dropped when its dynamic komi is so far off that it would add this to every value.
constexpr float kLargestDrift = 0.04F;
// The same with a network, as a share of the bonus's whole range.
constexpr float kLargestGuidedDrift = 0.3F;
constexpr float kEarlyPassPrior = 0.0005F;
constexpr float kLatePassPrior = 0.2F;
constexpr float kSettledOwnership = 0.85F;
// Less than the whole point, so that real threats inside a territory are still found.
constexpr float kShareOfHiddenCost = 0.6F;
// Keeps the 32-bit visit counts from overflowing.
constexpr std::int64_t kMostVisits = 2'000'000'000;
// A verdict on fewer playouts says too little of the score and of the end of the game.
constexpr int kLeastPlayoutsToDecide = 500;
constexpr int kPlayoutsBetweenDecisions = 64;

template <int N>
Position<N> root_position(const Game& game, Color color) {
  Position<N> position(Board<N>(game.board()), color, PlayoutPolicy::built_in());
  const auto move_before = [&](std::size_t plies, Color mover) {
    if (game.moves().size() < plies) {
      return kNoPoint;
    }
    const Move move = game.moves()[game.moves().size() - plies];
    const bool stands = move.vertex.is_pass() || game.stone_at(move.vertex) == mover;
    return move.color == mover && stands ? Grid<N>::point(move.vertex) : kNoPoint;
  };
  position.set_last_moves(move_before(1, opponent(color)), move_before(2, color));
  return position;
}

template <int N>
class SearchRun {
 public:
  SearchRun(Tree<N>& tree, const Game& game, const SearchRequest& request, std::uint64_t seed)
      : request_(request),
        start_(request.limits.clock()),
        next_progress_(request.progress_seconds),
        context_{game,
                 request.filters,
                 tree,
                 root_position<N>(game, request.color),
                 PlayoutScorer<N>(game),
                 {},
                 {.pass_prior = kEarlyPassPrior},
                 {},
                 {}},
        walker_(context_, seed) {}

  SearchResult run(int threads, Random& random) {
    const Network* network = context_.tree.network();
    if (network != nullptr) {
      consult(*network);
    }
    walker_.prepare_root();
    const std::int64_t kept_visits = context_.tree.root()->total_visits;
    playouts_left_ =
        std::min(request_.limits.playouts.value_or(kMostVisits), kMostVisits - kept_visits);
    if (lead(kPilotPlayouts)) {
      if (network == nullptr) {
        adopt_objective(kept_visits > 0);
      }
      adopt_endgame_hints();
      const Helpers helpers(*this, threads - 1, random);
      lead(kMostVisits);
    }
    return report(context_);
  }

 private:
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
      run_.playouts_left_ = 0;
      for (std::thread& thread : threads_) {
        thread.join();
      }
    }

   private:
    SearchRun& run_;
    std::vector<std::thread> threads_;
  };

  bool claim_playout() { return playouts_left_.fetch_sub(1, std::memory_order_relaxed) > 0; }

  void help(std::uint64_t seed) {
    const auto walker = std::make_unique<Walker<N>>(context_, seed);
    while (claim_playout()) {
      walker->simulate();
    }
  }

  // Searches on the calling thread, which also watches the limits. Returns whether to go on.
  bool lead(std::int64_t playouts) {
    for (std::int64_t done = 1; done <= playouts; ++done) {
      if (!claim_playout()) {
        return false;
      }
      walker_.simulate();
      const double elapsed = request_.limits.clock() - start_;
      if (must_stop(elapsed) || (done % kPlayoutsBetweenDecisions == 0 && may_stop(elapsed))) {
        return false;
      }
      if (request_.on_progress && elapsed >= next_progress_) {
        request_.on_progress(report(context_));
        next_progress_ = request_.limits.clock() - start_ + request_.progress_seconds;
      }
    }
    return playouts_left_ > 0;
  }

  bool must_stop(double elapsed) const {
    const SearchLimits& limits = request_.limits;
    return (limits.stop != nullptr && limits.stop->load(std::memory_order_relaxed)) ||
           (limits.time && elapsed >= limits.time->most_seconds);
  }

  bool may_stop(double elapsed) const {
    const std::int64_t playouts = context_.log.playouts();
    return request_.limits.time && elapsed > 0 &&
           (playouts >= kLeastPlayoutsToDecide || elapsed >= request_.limits.time->usual_seconds) &&
           is_decided(race_at(*context_.tree.root()), *request_.limits.time, elapsed, playouts);
  }

  // The network knows the score at once, so the objective need not wait for playouts.
  void consult(const Network& network) {
    const Forecast forecast = walker_.forecast_root();
    Objective& kept = context_.tree.objective();
    if (std::abs(kept.bonus(forecast.score)) > kLargestGuidedDrift * kept.weight) {
      context_.tree.clear();
    }
    if (context_.tree.root() == nullptr) {
      kept = Objective::fit(forecast);
    }
    context_.objective = kept;
    context_.network_ownership =
        network_opinion(network, context_.game, request_.color, kTopSkill, 1).ownership;
  }

  void adopt_objective(bool tree_was_kept) {
    const std::vector<float> scores = context_.log.recent_scores();
    Objective& kept = context_.tree.objective();
    Objective fresh = Objective::fit(scores);
    if (tree_was_kept && std::abs(kept.mean_bonus(scores)) > kLargestDrift) {
      context_.tree.clear();
      walker_.prepare_root();
    } else if (tree_was_kept && kept.weight > 0) {
      fresh.dynamic_komi = kept.dynamic_komi;
    }
    context_.objective = kept = fresh;
  }

  void adopt_endgame_hints() {
    const Game& game = context_.game;
    const std::vector<float> ownership = root_ownership(context_);
    if (game.consecutive_passes() > 0 || is_nearly_over(ownership)) {
      context_.hints.pass_prior = kLatePassPrior;
    }
    if (game.rules().counting == Counting::kTerritory) {
      const Objective& objective = context_.objective;
      const float cost = kShareOfHiddenCost * objective.bonus(objective.dynamic_komi + 1);
      Bitboard<N>::square(game.size()).for_each([&](Point point) {
        const float owner = ownership[Grid<N>::vertex(point).index(game.size())];
        context_.hints.hidden_cost[point] = std::abs(owner) > kSettledOwnership ? cost : 0;
      });
    }
  }

  const SearchRequest& request_;
  double start_;
  double next_progress_;
  SearchContext<N> context_;
  Walker<N> walker_;
  alignas(64) std::atomic<std::int64_t> playouts_left_ = 0;
};

}  // namespace

template <int N>
SearchResult run_search(Tree<N>& tree, const Game& game, const SearchRequest& request, int threads,
                        Random& random) {
  // Filters shape the nodes, so a filtered tree is of no use before or after.
  const bool is_filtered = !request.filters.empty();
  tree.advance(game, request.color);
  if (is_filtered) {
    tree.clear();
  }
  const auto run = std::make_unique<SearchRun<N>>(tree, game, request, random.next());
  SearchResult result = run->run(threads, random);
  if (is_filtered) {
    tree.clear();
  }
  return result;
}

#define TOBI_INSTANTIATE(N) \
  template SearchResult run_search(Tree<N>&, const Game&, const SearchRequest&, int, Random&);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)

}  // namespace tobi
