#include "ai/benchmark.h"

#include <cmath>

#include "ai/network/cached_evaluator.h"
#include "ai/playout/playout.h"
#include "ai/playout/uniform_playout.h"
#include "ai/search.h"
#include "rules/board/area.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

struct Tally {
  std::int64_t playouts = 0;
  std::int64_t moves = 0;
  std::int64_t black_lead = 0;
};

constexpr int kPlayoutsInBatch = 200;
constexpr double kKomi = 7.5;

// `batch` adds some playouts to a tally.
template <typename Batch>
Throughput repeat_for(double seconds, Batch batch) {
  Tally tally;
  const double start = steady_seconds();
  double elapsed = 0;
  do {
    batch(tally);
    elapsed = steady_seconds() - start;
  } while (elapsed < seconds);
  const auto playouts = static_cast<double>(tally.playouts);
  return {playouts / elapsed, static_cast<double>(tally.moves) / playouts,
          static_cast<double>(tally.black_lead) / playouts};
}

// Each playout includes copying the board and counting the result, as it does in a search.
template <int N>
void count(const Board<N>& end, std::size_t moves, Tally& tally) {
  const auto area = areas(end);
  ++tally.playouts;
  tally.moves += static_cast<std::int64_t>(moves);
  tally.black_lead += area[0].count() - area[1].count();
}

template <int N>
Throughput measure_uniform(int size, double seconds) {
  const Board<N> start(size);
  UniformPlayout<N> playout(1);
  return repeat_for(seconds, [&](Tally& tally) {
    vectorised([&] {
      for (int i = 0; i < kPlayoutsInBatch; ++i) {
        Board<N> board = start;
        const int moves = playout.run(board, Color::kBlack);
        count(board, moves, tally);
      }
    });
  });
}

template <int N>
Throughput measure_policy(int size, double seconds) {
  const Position<N> start(Board<N>(size), Color::kBlack, PlayoutPolicy::built_in());
  Playout<N> playout(1);
  return repeat_for(seconds, [&](Tally& tally) {
    for (int i = 0; i < kPlayoutsInBatch; ++i) {
      Position<N> position = start;
      playout.run(position);
      count(position.board(), playout.moves().size(), tally);
    }
  });
}

// Searches of an ordinary move's length, each on a new tree.
Throughput measure_search(int size, double seconds, const SearchSettings& settings) {
  const Game game(size, kChineseRules, kKomi);
  SearchRequest request;
  request.limits.playouts =
      settings.threads * (settings.uses_network ? 250'000 : 2'000'000) / (size * size);
  PlayoutPolicy::built_in();
  return repeat_for(seconds, [&](Tally& tally) {
    const SearchResult result = Search(settings).run(game, request);
    tally.playouts += result.playouts;
    tally.moves += result.playout_moves;
    tally.black_lead += std::llround((result.score_lead + kKomi) * result.playouts);
  });
}

template <int N>
double measure_evaluations(int size, double seconds) {
  Position<N> end(Board<N>(size), Color::kBlack, PlayoutPolicy::built_in());
  const Position<N> start = end;
  Playout<N> playout(1);
  playout.run(end);
  EvaluationCache<N> one_place(0);
  CachedEvaluator<N> evaluator(one_place, 1);
  evaluator.evaluate(start.board(), Color::kBlack, kNoRecentMoves, Counting::kArea);  // Unpacks it.
  const auto batch = [&](Tally& tally) {
    Position<N> position = start;
    RecentMoves recent = kNoRecentMoves;
    for (const Point move : playout.moves()) {
      position.play(move);
      recent = followed_by(recent, move);
      evaluator.evaluate(position.board(), position.to_move(), recent, Counting::kArea);
      ++tally.playouts;
    }
  };
  return repeat_for(seconds, batch).playouts_per_second;
}

}  // namespace

Throughput measure(Workload workload, int size, double seconds, int threads) {
  if (workload == Workload::kSearch || workload == Workload::kGuidedSearch) {
    return measure_search(
        size, seconds, {.threads = threads, .uses_network = workload == Workload::kGuidedSearch});
  }
  return with_size_class(size, [&](auto n) {
    return workload == Workload::kUniformPlayouts ? measure_uniform<n()>(size, seconds)
                                                  : measure_policy<n()>(size, seconds);
  });
}

NetworkSpeed measure_network(int size, double seconds) {
  const double positions =
      with_size_class(size, [&](auto n) { return measure_evaluations<n()>(size, seconds); });
  const double rate = positions * static_cast<double>(Network::strong().multiply_adds(size));
  const Evaluator evaluator;
  const auto at_peak = [&](Tally& tally) { tally.playouts += evaluator.run_at_peak(100'000); };
  return {positions, rate, rate / repeat_for(seconds / 10, at_peak).playouts_per_second};
}

std::string_view playout_path() {
  const VectorPath path = vector_path();
  return to_string(path < VectorPath::kNeon ? std::min(path, VectorPath::kAvx2)
                                            : VectorPath::kPlain);
}

std::string_view network_kernel() {
  return to_string(vector_path());
}

std::uint64_t search_checksum(bool uses_network) {
  std::uint64_t checksum = 0;
  const auto mix = [&](std::int64_t value) { checksum = Random(checksum ^ value).next(); };
  for (const int size : {9, 13, 19}) {
    Game game(size, size == 13 ? kJapaneseRules : kChineseRules, kKomi);
    Search search({.seed = 1, .uses_network = uses_network});
    for (int move = 0; move < 2; ++move) {
      SearchRequest request;
      request.color = game.to_move();
      request.limits.playouts = (uses_network ? 10'000 : 60'000) / (size * size);
      const SearchResult result = search.run(game, request);
      mix(result.playout_moves);
      for (const Candidate& candidate : result.candidates) {
        mix(candidate.move.index(size));
        mix(candidate.visits);
      }
      game.play({request.color, result.candidates.front().move});
    }
  }
  return checksum;
}

}  // namespace tobi
