#pragma once

#include "ai/network/advice.h"
#include "ai/network/symmetry.h"
#include "rules/random.h"

namespace tobi {

// One thread's way to the network, through a cache that all threads share.
template <int N>
class Advisor {
 public:
  // `seed` picks the symmetry under which each position is seen.
  Advisor(const Network& network, AdviceCache<N>& cache, std::uint64_t seed)
      : evaluator_(network), cache_(cache), random_(seed) {}

  // Valid until the next call.
  const Advice<N>& advise(const Board<N>& board, Color to_move, const RecentMoves& recent) {
    const std::uint64_t key = key_of(board, to_move, recent);
    if (!cache_.find(key, advice_)) {
      describe_position(board, to_move, recent, inputs_);
      advice_.area_lead = advice_.doubt = 0;
      evaluate_turned(evaluator_, inputs_, kTopSkill, static_cast<int>(random_.below(kSymmetries)),
                      [&](Vertex vertex, float policy, float owner) {
                        advice_.policy[Grid<N>::point(vertex)] = policy;
                        advice_.area_lead += owner;
                        advice_.doubt += 1 - owner * owner;
                      });
      cache_.store(key, advice_);
    }
    return advice_;
  }

 private:
  // Of all that the network is told.
  static std::uint64_t key_of(const Board<N>& board, Color to_move, const RecentMoves& recent) {
    std::uint64_t key = board.hash();
    for (const int part : {board.size(), index(to_move), board.ko_point(to_move), recent[0],
                           recent[1], recent[2], recent[3]}) {
      key = Random(key + part).next();
    }
    return key;
  }

  Evaluator evaluator_;
  AdviceCache<N>& cache_;
  Random random_;
  NetworkInputs inputs_;
  Advice<N> advice_{};
};

}  // namespace tobi
