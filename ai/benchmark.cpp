#include "ai/benchmark.h"

#include <cmath>

#include "ai/playout.h"
#include "ai/search.h"
#include "ai/uniform_playout.h"
#include "rules/area.h"
#include "rules/size_class.h"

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
Throughput measure_search(int size, double seconds, int threads) {
  const Game game(size, kChineseRules, kKomi);
  SearchRequest request;
  request.limits.playouts = threads * 2'000'000 / (size * size);
  PlayoutPolicy::built_in();
  return repeat_for(seconds, [&](Tally& tally) {
    const SearchResult result = Search({.threads = threads}).run(game, request);
    tally.playouts += result.playouts;
    tally.moves += result.playout_moves;
    tally.black_lead += std::llround((result.score_lead + kKomi) * result.playouts);
  });
}

}  // namespace

Throughput measure(Workload workload, int size, double seconds, int threads) {
  if (workload == Workload::kSearch) {
    return measure_search(size, seconds, threads);
  }
  return with_size_class(size, [&](auto n) {
    return workload == Workload::kUniformPlayouts ? measure_uniform<n()>(size, seconds)
                                                  : measure_policy<n()>(size, seconds);
  });
}

std::uint64_t search_checksum() {
  std::uint64_t checksum = 0;
  const auto mix = [&](std::int64_t value) { checksum = Random(checksum ^ value).next(); };
  for (const int size : {9, 13, 19}) {
    Game game(size, size == 13 ? kJapaneseRules : kChineseRules, kKomi);
    Search search({.seed = 1});
    for (int move = 0; move < 2; ++move) {
      SearchRequest request;
      request.color = game.to_move();
      request.limits.playouts = 60'000 / (size * size);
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
