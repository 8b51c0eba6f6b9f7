#include "ai/search/report.h"

#include <numeric>

#include "ai/search/guidance.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

constexpr std::size_t kLongestVariation = 20;
// Below this, the most visited move says more of the priors than of the search.
constexpr int kLeastVisitsInVariation = 10;

// The allowed slots, most visited first. The caller holds the lock.
template <int N>
std::vector<int> ranked_slots(const Node<N>& node) {
  std::vector<int> slots;
  for (int slot = 0; slot < Node<N>::kSlots; ++slot) {
    if (node.allows(slot)) {
      slots.push_back(slot);
    }
  }
  const auto rank = [&](int slot) {
    return std::tuple(node.outcome[slot].count, node.value[slot], node.prior_root[slot], slot);
  };
  std::sort(slots.begin(), slots.end(), [&](int a, int b) { return rank(a) > rank(b); });
  return slots;
}

template <int N>
Vertex vertex_of(int slot) {
  return Grid<N>::vertex(Node<N>::move_of(slot));
}

template <int N>
void extend_variation(Node<N>* node, std::vector<Vertex>& variation) {
  while (node != nullptr && variation.size() < kLongestVariation) {
    const std::lock_guard lock(node->lock);
    const auto most = std::max_element(node->visits.begin(), node->visits.end());
    if (*most < kLeastVisitsInVariation) {
      return;
    }
    const int slot = static_cast<int>(most - node->visits.begin());
    variation.push_back(vertex_of<N>(slot));
    node = node->child[slot];
  }
}

template <int N>
Candidate describe(const Node<N>& root, int slot) {
  const auto& outcome = root.outcome[slot];
  Candidate candidate;
  candidate.move = vertex_of<N>(slot);
  candidate.visits = outcome.count;
  candidate.win_rate = outcome.count > 0 ? std::clamp(outcome.wins, 0.0F, 1.0F) : 0.5;
  // Two standard errors, with the largest variance that a win rate can have.
  candidate.win_rate_lower_bound =
      std::max(0.0, candidate.win_rate - 1 / std::sqrt(candidate.visits + 1.0));
  candidate.score_lead = outcome.score;
  candidate.prior = root.prior_root[slot] * root.prior_root[slot];
  candidate.variation = {candidate.move};
  return candidate;
}

double deviation(const std::vector<float>& values) {
  const auto count = static_cast<double>(std::max<std::size_t>(values.size(), 1));
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const float value : values) {
    squares += (value - mean) * (value - mean);
  }
  return std::sqrt(squares / count);
}

}  // namespace

template <int N>
std::vector<float> root_ownership(const SearchContext<N>& context) {
  std::vector<float> ownership = context.log.ownership(context.game.size());
  for (float& owner : ownership) {
    owner *= static_cast<float>(sign(context.root_position.to_move()));
  }
  for (std::size_t i = 0; i < context.network_ownership.size(); ++i) {
    ownership[i] += kNetworkShare * (context.network_ownership[i] - ownership[i]);
  }
  return ownership;
}

template <int N>
SearchResult report(const SearchContext<N>& context) {
  SearchResult result;
  Node<N>& root = *context.tree.root();
  std::vector<Node<N>*> subtrees;
  std::unique_lock lock(root.lock);
  const std::vector<int> slots = ranked_slots(root);
  for (const int slot : slots) {
    if (result.candidates.empty() || root.outcome[slot].count > 0) {
      result.candidates.push_back(describe(root, slot));
      result.visits += root.outcome[slot].count;
      subtrees.push_back(root.child[slot]);
    }
  }
  lock.unlock();
  for (std::size_t i = 0; i < subtrees.size(); ++i) {
    extend_variation(subtrees[i], result.candidates[i].variation);
  }

  const auto mover_sign = static_cast<float>(sign(context.root_position.to_move()));
  result.playouts = context.log.playouts();
  result.playout_moves = context.log.moves();
  result.win_rate = result.candidates.front().win_rate;
  result.score_lead = result.candidates.front().score_lead;
  const std::vector<float> scores = context.log.recent_scores(slots.front());
  result.median_lead = scores.empty() ? result.score_lead : mover_sign * median(scores);
  result.score_deviation = deviation(context.log.recent_scores());
  result.ownership = root_ownership(context);
  return result;
}

template <int N>
Race race_at(Node<N>& root) {
  const std::lock_guard lock(root.lock);
  const std::vector<int> slots = ranked_slots(root);
  Race race{.leader_visits = root.visits[slots[0]]};
  if (slots.size() > 1) {
    race.runner_up_visits = root.visits[slots[1]];
    race.leader_has_best_value = root.value[slots[0]] >= root.value[slots[1]];
  }
  return race;
}

#define TOBI_INSTANTIATE(N)                                            \
  template SearchResult report(const SearchContext<N>&);               \
  template std::vector<float> root_ownership(const SearchContext<N>&); \
  template Race race_at(Node<N>&);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)

}  // namespace tobi
