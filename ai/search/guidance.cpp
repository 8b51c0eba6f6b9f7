#include "ai/search/guidance.h"

#include <limits>

#include "ai/cpu/vector_path.h"
#include "ai/search/selection.h"
#include "ai/tactics/nakade.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

// Above one, this widens the search beyond what the network would play.
constexpr float kPriorTemperature = 1.2F;
constexpr float kGuidedExploration = 0.8F;
// An untried move is taken to be this much worse than the node's mean.
constexpr float kUntriedPenalty = 0.04F;

}  // namespace

template <int N>
void compute_priors(const Advice<N>& advice, const Board<N>& board, const Bitboard<N>& moves,
                    std::span<float> priors) {
  float best = std::numeric_limits<float>::lowest();
  moves.for_each([&](Point move) { best = std::max(best, advice.policy[move]); });
  // The network can take a group with a dead shape for alive, so its vital point is always tried.
  const Bitboard<N> vital = last_vital_points(board);
  float total = 0;
  moves.for_each([&](Point move) {
    total += priors[move] =
        vital.test(move) ? 1 : exponential((advice.policy[move] - best) / kPriorTemperature);
  });
  moves.for_each([&](Point move) { priors[move] /= total; });
}

template <int N>
int select_guided(Node<N>& node, float pass_prior) {
  return vectorised([&] {
    if (node.allows(Node<N>::kPassSlot)) {
      node.prior_root[Node<N>::kPassSlot] = std::sqrt(pass_prior);
    }
    const float exploration =
        kGuidedExploration * std::sqrt(static_cast<float>(node.total_visits + 1));
    const float untried = node.mean_value - kUntriedPenalty;
    typename Node<N>::template Slots<float> urgencies;
    for (int slot = 0; slot < Node<N>::kSlots; ++slot) {
      const auto visits = static_cast<float>(node.visits[slot]);
      const float root = node.prior_root[slot];
      // An untried move's value is zero.
      const float value = node.value[slot] + static_cast<float>(node.visits[slot] == 0) * untried;
      urgencies[slot] = kAboveZero + value + exploration * root * std::abs(root) / (1 + visits);
    }
    return visit_most_urgent(node, urgencies);
  });
}

#define TOBI_INSTANTIATE(N)                                                           \
  template void compute_priors(const Advice<N>&, const Board<N>&, const Bitboard<N>&, \
                               std::span<float>);                                     \
  template int select_guided(Node<N>&, float);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)

}  // namespace tobi
