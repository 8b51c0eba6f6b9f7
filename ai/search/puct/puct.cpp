#include "ai/search/puct/puct.h"

#include "ai/search/puct/parameters.h"
#include "ai/search/puct/symmetric_moves.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

std::size_t bytes_of(const SearchSettings& settings) {
  return static_cast<std::size_t>(settings.memory_mb) << 20;
}

template <int N>
void follow_variation(PuctEdge step, int longest, Candidate& candidate) {
  do {
    candidate.variation.push_back(Grid<N>::vertex(step.move));
    candidate.variation_visits.push_back(
        {step.visits > 0 ? step.child->visits.load(std::memory_order_relaxed) : 0, step.visits});
    if (step.visits > 0) {
      PuctNode& node = *std::exchange(step, {}).child;
      const std::lock_guard lock(node.lock);
      node.for_each_edge(
          [&](const PuctEdge& edge) { step = edge.visits > step.visits ? edge : step; });
    }
  } while (step.visits > 0 && std::ssize(candidate.variation) < longest);
}

}  // namespace

template <int N>
Puct<N>::Puct(const SearchSettings& settings, std::shared_ptr<EvaluationCache<N>> cache,
              MemoryBudget* shared)
    : seed_(settings.seed),
      cache_(cache ? std::move(cache)
                   : std::make_shared<EvaluationCache<N>>(bytes_of(settings) /
                                                          kPuct.memory_parts_for_cache)),
      graph_(bytes_of(settings) - bytes_of(settings) / kPuct.memory_parts_for_cache, shared) {}

template <int N>
void Puct<N>::clear() {
  set_root_edges({});
  ++generation_;
}

template <int N>
void Puct<N>::keep_subtree(Vertex move) {
  PuctNode* subtree = nullptr;
  (kept_ != nullptr ? kept_ : root())->for_each_edge([&](const PuctEdge& edge) {
    subtree = edge.move == Grid<N>::point(move) ? edge.child : subtree;
  });
  // Below a pass, the nodes take the next one for the end of the game.
  if (subtree == nullptr || move.is_pass()) {
    return clear();
  }
  graph_.retain(subtree);
  set_root_edges({});
  kept_ = subtree;
}

// Lets go of the last root and of the kept node.
template <int N>
void Puct<N>::set_root_edges(std::span<const PuctEdge> edges) {
  root()->for_each_edge([&](const PuctEdge& edge) { graph_.release(edge.child); });
  graph_.release(std::exchange(kept_, nullptr));
  for (PuctNode& part : root_) {
    new (&part) PuctNode{};
    part.edge_count = static_cast<std::int8_t>(std::min<int>(PuctNode::kEdges, edges.size()));
    std::copy_n(edges.begin(), part.edge_count, part.edges.begin());
    edges = edges.subspan(part.edge_count);
    part.more = edges.empty() ? nullptr : &part + 1;
  }
}

template <int N>
std::vector<PuctEdge> Puct<N>::root_moves(Thread& thread) {
  const SearchContext<N>& context = thread.context_;
  std::vector<PuctEdge> edges =
      thread.untried_edges(thread.moves_to_search(), tuning_->root_temperature);
  std::sort(edges.begin(), edges.end(), PuctEdge::is_likelier);
  symmetries_.clear();
  if (context.request.filters.empty() && context.request.required.empty() &&
      thread.fight() == nullptr) {
    symmetries_ = symmetries_of(thread.path_.board(), context.playable);
    merge_symmetric_moves(edges, thread.path_.board(), symmetries_, mixed(seed_, generation_));
  }
  for (PuctEdge& edge : edges) {
    if (const float least = context.request.least_prior(Grid<N>::vertex(edge.move));
        least > edge.prior()) {
      edge = PuctEdge::untried(edge.move, least);
    }
  }
  (kept_ != nullptr ? kept_ : root())->for_each_edge([&](const PuctEdge& old) {
    const auto same = std::ranges::find(edges, old.move, &PuctEdge::move);
    if (old.child != nullptr && same != edges.end()) {
      graph_.retain(old.child);
      same->child = old.child;
      same->visits = old.visits;
    }
  });
  return edges;
}

template <int N>
void Puct<N>::start(Thread& thread) {
  const SearchContext<N>& context = thread.context_;
  color_ = context.request.color;
  tuning_ = thread.fight() != nullptr ? &kFightPuct : &kPuct;
  set_root_edges(root_moves(thread));
  PuctNode& node = *root();
  node.key = mixed(context.position.board().hash(), context.game.moves().size());
  node.visits = 1;
  required_.clear();
  node.for_each_edge([&](PuctEdge& edge) {
    node.visits += edge.visits;
    if (edge.visits == 0 && context.request.least_prior(Grid<N>::vertex(edge.move)) > 0) {
      required_.insert(edge.move == kPass ? required_.end() : required_.begin(), &edge);
    }
  });
  if (!required_.empty()) {
    required_.push_back(node.edges.data());  // The likeliest move still comes first.
  }
  thread.evaluate_leaf(node);
  update_means(node, view(color_), graph_.biases());
  if (thread.fight() == nullptr) {
    utility_ =
        Utility::around(node.mean(), kPuct.spreads_in_bonus * thread.evaluate().outlook.spread,
                        kPuct.least_score_weight);
  }
}

template <int N>
void Puct<N>::describe(const SearchContext<N>& context, SearchResult& result) {
  result.symmetries = symmetries_;
  const std::lock_guard lock(root()->lock);
  for (const PuctEdge* edge : ranked_edges(*root(), view(color_))) {
    const PuctNode& node = edge->visits > 0 ? *edge->child : *root();
    const ScoreEstimate mean = node.mean();
    const ScoreEstimate seen = color_ == Color::kBlack ? mean : mean.reversed();
    Candidate& candidate = result.candidates.emplace_back();
    candidate.move = Grid<N>::vertex(edge->move);
    candidate.visits = edge->visits;
    candidate.win_rate = std::clamp(seen.win, 0.0F, 1.0F);
    candidate.score_lead = candidate.likeliest_lead = seen.lead;
    candidate.prior = edge->prior();
    candidate.score_stdev = std::sqrt(float{node.score_variance});
    follow_variation<N>(*edge, context.request.longest_variation, candidate);
    if (edge->visits > 0) {
      candidate.win_rate_lower_bound =
          std::max(0.0, candidate.win_rate - kReportedStandardErrors * standard_error(*edge));
    }
  }
}

template <int N>
TopTwo Puct<N>::top_two() {
  const std::lock_guard lock(root()->lock);
  const Viewpoint mover = view(color_);
  const std::vector<const PuctEdge*> edges = ranked_edges(*root(), mover);
  TopTwo top{.leader_visits = edges[0]->visits, .is_forced = root()->edge_count == 1};
  if (edges.size() > 1) {
    top.runner_up_visits = edges[1]->visits;
    top.leader_has_best_value =
        mover.value(edges[0]->child->mean()) >= mover.value(edges[1]->child->mean());
  }
  return top;
}

// Not the whole class, since thread.cpp has its Thread.
#define TOBI_INSTANTIATE(N)                                                            \
  template Puct<N>::Puct(const SearchSettings&, std::shared_ptr<EvaluationCache<(N)>>, \
                         MemoryBudget*);                                               \
  template void Puct<N>::clear();                                                      \
  template void Puct<N>::keep_subtree(Vertex);                                         \
  template void Puct<N>::start(Thread&);                                               \
  template void Puct<N>::describe(const SearchContext<N>&, SearchResult&);             \
  template TopTwo Puct<N>::top_two();
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)
#undef TOBI_INSTANTIATE

}  // namespace tobi
