#pragma once

#include "ai/network/evaluation_cache.h"
#include "rules/random.h"

namespace tobi {

// One thread's way to the strong network, through a cache that all threads share.
template <int N>
class CachedEvaluator {
 public:
  // `seed` picks the symmetry under which each position is seen.
  CachedEvaluator(EvaluationCache<N>& cache, std::uint64_t seed) : cache_(cache), seed_(seed) {}

  // Valid until the next call.
  const Evaluation<N>& evaluate(const Board<N>& board, Color to_move, const RecentMoves& recent,
                                Counting counting) {
    // Of all that the network is told.
    const std::uint64_t key =
        mixed(board.hash(), board.size(), index(to_move), board.ko_point(to_move), recent[0],
              recent[1], recent[2], recent[3], static_cast<int>(counting));
    if (cache_.find(key, evaluation_)) {
      return evaluation_;
    }
    describe_position(board, to_move, recent, inputs_);
    evaluator_.evaluate(NetworkMode::strong(counting), inputs_,
                        static_cast<int>(mixed(key, seed_) % kSymmetries), output_);
    const int size = board.size();
    evaluation_ = {{}, output_.pass_logit, {}, output_.outlook};
    for (int y = 0; y < size; ++y) {
      for (int x = 0; x < size; ++x) {
        evaluation_.policy[Grid<N>::point({x, y})] = output_.policy[y * size + x];
        evaluation_.ownership[Grid<N>::point({x, y})] = static_cast<std::int8_t>(
            output_.ownership[y * size + x] * Evaluation<N>::kFullOwnership);
      }
    }
    cache_.store(key, evaluation_);
    return evaluation_;
  }

 private:
  Evaluator evaluator_;
  EvaluationCache<N>& cache_;
  std::uint64_t seed_;
  NetworkInputs inputs_;
  NetworkOutput output_{};
  Evaluation<N> evaluation_{};
};

}  // namespace tobi
