#include "ai/search/puct/statistics.h"

#include <algorithm>
#include <limits>
#include <span>

#include "ai/network/exponential.h"

namespace tobi {
namespace {

// The share of the child's weight that came by this edge.
float weight_of(const PuctEdge& edge) {
  return edge.visits == 0
             ? 0
             : edge.child->weight * static_cast<float>(edge.visits) /
                   static_cast<float>(edge.child->visits.load(std::memory_order_relaxed));
}

// Means over a node's children.
struct ChildMeans {
  double weight = 0;
  double win = 0;
  double lead = 0;
  double square_win = 0;
};

// A move that is surely worse than the rest would not be played, so it counts for less.
ChildMeans child_means(PuctNode& node, const Viewpoint& view) {
  ChildMeans means;
  double value = 0;
  int count = 0;
  struct Child {
    const PuctNode* node;
    float weight;
    float value;
  };
  std::array<Child, kMaxBoardSize * kMaxBoardSize + 1> children;
  node.for_each_visited_edge([&](const PuctEdge& edge) {
    const Child& child =
        children[count++] = {edge.child, weight_of(edge), view.value(edge.child->mean())};
    means.weight += child.weight;
    value += double{child.weight} * child.value;
  });
  double total = 0;
  for (const Child& child : std::span(children).first(count)) {
    double weight = child.weight;
    if (count > 1) {
      const auto surplus = static_cast<float>(child.value - value / means.weight);
      weight *= fourth_root(logistic(view.tuning.sharpness * surplus * fourth_root(child.weight)) +
                            1e-4F);
    }
    total += weight;
    means.win += weight * child.node->mean_win;
    means.lead += weight * child.node->mean_lead;
    means.square_win += weight * child.node->mean_square_win;
  }
  return total > 0 ? ChildMeans{means.weight, means.win / total, means.lead / total,
                                means.square_win / total}
                   : ChildMeans{};
}

}  // namespace

Selection select_edge(PuctNode& node, const Viewpoint& view, bool is_root, bool may_grow) {
  float child_weight = 0;
  float tried_prior = 0;
  node.for_each_edge([&](const PuctEdge& edge) {
    child_weight += weight_of(edge);
    tried_prior += edge.child != nullptr ? edge.prior() : 0;
  });
  const float exploration =
      (view.tuning.exploration + view.tuning.exploration_growth *
                                     rough_log2(1 + child_weight / view.tuning.exploration_base)) *
      std::sqrt(child_weight + 0.01F);
  const float reduction =
      is_root ? view.tuning.root_urgency_reduction : view.tuning.urgency_reduction;
  const float untried_value = view.value(node.mean()) - reduction * std::sqrt(tried_prior);

  Selection best;
  float best_urgency = std::numeric_limits<float>::lowest();
  node.for_each_edge([&](PuctEdge& edge) {
    if (edge.child == nullptr ? !may_grow : !edge.child->is_evaluated()) {
      return;
    }
    float weight = weight_of(edge);
    float value = untried_value;
    if (edge.child != nullptr) {
      const auto threads =
          static_cast<float>(edge.child->threads_inside.load(std::memory_order_relaxed));
      weight += threads;
      value = view.value(edge.child->mean()) -
              view.tuning.virtual_loss * threads / std::max(weight, 1.0F);
    }
    if (const float urgency = value + exploration * edge.prior() / (1 + weight);
        urgency > best_urgency) {
      best_urgency = urgency;
      best.edge = &edge;
    }
  });
  best.wants_more_moves = may_grow && node.next_prior > 0 &&
                          untried_value + exploration * node.next_prior > best_urgency;
  return best;
}

float evaluation_weight(const ScoreEstimate& estimate, float error, float spread,
                        const Utility& utility) {
  const float win_error = std::min(0.5F, estimate.win * (1 - estimate.win) * error / spread);
  const float bonus_error =
      (utility.bonus(estimate.lead + error) - utility.bonus(estimate.lead - error)) / 2;
  return std::sqrt(kPuct.usual_error / (win_error + bonus_error + kPuct.least_error));
}

void update_means(PuctNode& node, const Viewpoint& view, BiasTable& biases) {
  const ChildMeans children = child_means(node, view);
  const auto child_weight = static_cast<float>(children.weight);
  // To the power of 7/8, so that one large subtree does not drown the others.
  const float bias_weight =
      child_weight > 0 ? child_weight / std::sqrt(fourth_root(child_weight)) : 0;
  const ScoreEstimate error = biases.update(node.bias,
                                            {static_cast<float>(children.win) - node.own.win,
                                             static_cast<float>(children.lead) - node.own.lead},
                                            bias_weight);
  const float own_win = node.own.win + view.tuning.bias_correction * error.win;
  const double weight = node.own_weight + children.weight;
  const auto mean = [&](double of_children, float own) {
    return static_cast<float>((children.weight * of_children + node.own_weight * own) / weight);
  };
  node.weight.set(static_cast<float>(weight));
  node.mean_win.set(mean(children.win, own_win));
  node.mean_lead.set(mean(children.lead, node.own.lead + view.tuning.bias_correction * error.lead));
  node.mean_square_win.set(mean(children.square_win, own_win * own_win));
}

float standard_error(const PuctEdge& edge) {
  const PuctNode& child = *edge.child;
  const float variance = std::max(0.0F, child.mean_square_win - child.mean_win * child.mean_win);
  // A few visits say little of the variance, so it starts from the largest possible.
  const auto visits = static_cast<float>(edge.visits);
  return std::sqrt((variance + 0.25F / (visits * visits)) / visits);
}

std::vector<const PuctEdge*> ranked_edges(PuctNode& node, const Viewpoint& view) {
  // Other threads change the children, so the keys are taken before sorting.
  struct Ranked {
    const PuctEdge* edge;
    float weight;
    float lower_bound;
  };
  std::vector<Ranked> ranked;
  node.for_each_visited_edge([&](const PuctEdge& edge) {
    const float lower_bound =
        view.value(edge.child->mean()) - view.tuning.standard_errors * standard_error(edge);
    ranked.push_back({&edge, weight_of(edge), lower_bound});
  });
  if (ranked.empty()) {
    return {node.edges.data()};
  }
  std::ranges::stable_sort(ranked, std::greater(), &Ranked::weight);
  const auto too_light = std::ranges::find_if(ranked, [&](const Ranked& move) {
    return move.weight < view.tuning.least_share_to_play * ranked.front().weight;
  });
  const auto best = std::ranges::max_element(ranked.begin(), too_light, {}, &Ranked::lower_bound);
  std::rotate(ranked.begin(), best, best + 1);
  std::vector<const PuctEdge*> edges(ranked.size());
  std::ranges::transform(ranked, edges.begin(), &Ranked::edge);
  return edges;
}

}  // namespace tobi
