#pragma once

#include "ai/network/evaluation_cache.h"
#include "rules/random.h"

namespace tobi {

// One thread's way to a network, through a cache that all threads share.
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
    return evaluate(key, {{0, 0}, board.size(), board.size()}, [&](NetworkInputs& inputs) {
      describe_position(board, to_move, recent, inputs);
      return NetworkMode::strong(counting);
    });
  }

  // For any network. `key` stands for all that `describe` tells it, and for the mode that it
  // returns.
  template <typename Describe>
  const Evaluation<N>& evaluate(std::uint64_t key, const Window& window, Describe describe) {
    if (cache_.find(key, evaluation_)) {
      return evaluation_;
    }
    const NetworkMode mode = describe(inputs_);
    evaluator_.evaluate(mode, inputs_, static_cast<int>(mixed(key, seed_) % kSymmetries), output_);
    evaluation_ = {{}, output_.pass_logit, {}, output_.outlook, output_.odds, {}};
    for (int y = 0, place = 0; y < window.height; ++y) {
      for (int x = 0; x < window.width; ++x, ++place) {
        const Point point = Grid<N>::point({window.corner.x + x, window.corner.y + y});
        evaluation_.policy[point] = output_.policy[place];
        evaluation_.ownership[point] =
            static_cast<std::int8_t>(output_.ownership[place] * Evaluation<N>::kFullOwnership);
        if (mode.is_for_fight && (inputs_.planes[place] >> Plane::kLegal & 1U) != 0) {
          evaluation_.moves.set(point);
        }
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
