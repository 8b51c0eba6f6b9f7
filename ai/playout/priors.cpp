#include "ai/playout/priors.h"

#include "ai/cpu/vector_path.h"
#include "ai/playout/move_features.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

constexpr std::array<LogWeight, PriorFeatures::kCount> kPriorWeights{
#include "ai/playout/prior_weights.inc"
};

}  // namespace

template <int N>
Bitboard<N> sensible_moves(const Position<N>& position) {
  const Board<N>& board = position.board();
  const Color mover = position.to_move();
  Bitboard<N> moves = board.empty();
  (moves - moves.adjacent()).for_each([&](Point point) {
    if (!board.is_legal(point, mover) || is_own_eye(seen_by(position.patterns()[point], mover))) {
      moves.reset(point);
    }
  });
  return moves;
}

template <int N>
void compute_priors(const Position<N>& position, const Bitboard<N>& moves,
                    std::span<float> priors) {
  vectorised([&] {
    MoveFeatures<N> features(position);
    float total = 0;
    moves.for_each([&](Point point) {
      int sum = 0;
      features.describe(point, [&](int feature) { sum += kPriorWeights[feature]; });
      priors[point] = linear_weight(sum);
      total += priors[point];
    });
    moves.for_each([&](Point point) { priors[point] /= total; });
  });
}

#define TOBI_INSTANTIATE(N)                                \
  template Bitboard<N> sensible_moves(const Position<N>&); \
  template void compute_priors(const Position<N>&, const Bitboard<N>&, std::span<float>);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)
#undef TOBI_INSTANTIATE

}  // namespace tobi
