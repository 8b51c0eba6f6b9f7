// One thread of the guided search: down the graph, the evaluation of a leaf, and back up.

#include <numeric>

#include "ai/network/exponential.h"
#include "ai/search/puct/parameters.h"
#include "ai/search/puct/puct.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

template <int N>
float mean_ownership_variance(const Evaluation<N>& evaluation, float points) {
  constexpr float kFull = Evaluation<N>::kFullOwnership;
  const auto& owners = evaluation.ownership;
  const int squares = std::inner_product(owners.begin(), owners.end(), owners.begin(), 0);
  return 1 - static_cast<float>(squares) / (kFull * kFull * points);
}

// The final score varies round the leaf's estimate, and that round the node's mean.
void add_to_score_variance(PuctNode& node, float leaf_lead, float leaf_variance) {
  const float distance = leaf_lead - node.mean_lead;
  const float before = node.score_variance;
  const auto samples = static_cast<float>(node.visits.load(std::memory_order_relaxed) + 1);
  node.score_variance.set(before + (leaf_variance + distance * distance - before) / samples);
}

}  // namespace

template <int N>
Point Puct<N>::Thread::select(PuctNode& node) {
  const bool is_root = path_.depth() == 0;
  const Viewpoint view = tree_.view(path_.to_move());
  const std::lock_guard lock(node.lock);
  Selection selection = select_edge(node, view, is_root, !tree_.graph_.is_full());
  if (selection.wants_more_moves) {
    list_more_moves(node);
    selection = select_edge(node, view, is_root, !tree_.graph_.is_full());
  }
  if (is_root && !tree_.required_.empty()) {
    selection.edge = tree_.required_.back();
    tree_.required_.pop_back();
  }
  last_step_ = path_.depth();
  steps_[last_step_] = {&node, selection.edge};
  leaf_is_new_ = false;
  stones_before_ = (path_.board().on_board() - path_.board().empty()).count();
  if (selection.edge == nullptr) {
    return kNoPoint;
  }
  pattern_ = path_.position().patterns()[selection.edge->move];
  return selection.edge->move;
}

template <int N>
PuctNode* Puct<N>::Thread::enter_child() {
  Step& step = steps_[last_step_];
  std::unique_lock lock(step.node->lock);
  if (step.edge->child == nullptr) {
    const NodeGraph::Found found = tree_.graph_.find_or_add(key(*step.node));
    step.edge->child = found.node;
    leaf_is_new_ = found.is_new && found.node != nullptr;
  }
  PuctNode* child = step.edge->child;
  lock.unlock();
  if (child == nullptr) {
    step.edge = nullptr;
    return nullptr;
  }
  child->threads_inside.fetch_add(1, std::memory_order_relaxed);
  steps_[++last_step_] = {child, nullptr};
  while (!leaf_is_new_ && !child->is_evaluated()) {
    if (context_.has_failed) {
      throw std::bad_alloc();
    }
    std::this_thread::yield();  // Another thread has just made it.
  }
  return leaf_is_new_ || path_.depth() == Path<N>::kDeepest ? nullptr : child;
}

// Positions share a node if they have the same stones, move number, ko, passes and score so far.
// After a capture or a pass, what may be repeated depends on the way there, so that is added.
template <int N>
std::uint64_t Puct<N>::Thread::key(const PuctNode& parent) const {
  const Board<N>& board = path_.board();
  const bool added_a_stone = (board.on_board() - board.empty()).count() > stones_before_;
  return mixed(board.hash(), tree_.generation_, context_.game.moves().size() + path_.depth(),
               std::bit_cast<std::uint32_t>(context_.scorer.offset(path_.leaf())),
               path_.threats_used(), added_a_stone ? 0 : mixed(parent.key, path_.recent()[0]));
}

template <int N>
const Evaluation<N>& Puct<N>::Thread::evaluate() {
  if constexpr (kMayFight) {
    if (fight() != nullptr) {
      return fight()->evaluate(evaluator_, path_.board(), path_.to_move(), path_.threats_used());
    }
  }
  return evaluator_.evaluate(path_.board(), path_.to_move(), path_.recent(),
                             context_.game.rules().counting);
}

template <int N>
MoveSet<N> Puct<N>::Thread::moves_to_search() {
  MoveSet<N> moves = path_.filtered(fight() != nullptr   ? evaluate().moves
                                    : path_.depth() == 0 ? context_.playable
                                                         : path_.legal_moves());
  // Every cycle has a capture in it, so checking those is enough to break it.
  (moves.points & path_.position().near_atari()).for_each([&](Point move) {
    if (path_.repeats(move, context_.game.rules().repetition)) {
      moves.points.reset(move);
    }
  });
  if (const Point ko = path_.board().ko_point(path_.to_move());
      fight() != nullptr && ko != kNoPoint &&
      has_ko_threat(path_.to_move(), path_.threats_used())) {
    moves.points.set(ko);
  }
  moves.may_pass |= moves.points.none();
  return moves;
}

// One for each move, in no order.
template <int N>
std::vector<PuctEdge> Puct<N>::Thread::untried_edges(const MoveSet<N>& moves, float temperature) {
  const Evaluation<N>& evaluation = evaluate();
  std::array<Point, N * N + 1> points;
  std::array<float, N * N + 1> chances;
  int count = 0;
  float best = std::numeric_limits<float>::lowest();
  const auto add = [&](Point move) {
    points[count] = move;
    best = std::max(best, chances[count++] = evaluation.logit(move));
  };
  moves.points.for_each(add);
  if (moves.may_pass) {
    add(kPass);
  }
  for (int i = 0; i < count; ++i) {
    chances[i] = exponential((chances[i] - best) / temperature) + tree_.tuning_->least_prior;
  }
  const float total = std::accumulate(chances.begin(), chances.begin() + count, 0.0F);
  std::vector<PuctEdge> edges(count);
  for (int i = 0; i < count; ++i) {
    edges[i] = PuctEdge::untried(points[i], chances[i] / total);
  }
  return edges;
}

// The node is locked, or not yet evaluated.
template <int N>
void Puct<N>::Thread::list_more_moves(PuctNode& node) {
  std::vector<PuctEdge> edges = untried_edges(moves_to_search(), tree_.tuning_->prior_temperature);
  node.for_each_edge([&](const PuctEdge& listed) {
    std::erase_if(edges, [&](const PuctEdge& edge) { return edge.move == listed.move; });
  });
  PuctNode* part = &node;
  while (part->more != nullptr) {
    part = part->more;
  }
  if (part->edge_count > 0 && (part = part->more = tree_.graph_.add_spare()) == nullptr) {
    return;
  }
  const int count = std::min<int>(PuctNode::kEdges, edges.size());
  const bool has_more = count < std::ssize(edges);
  std::partial_sort(edges.begin(), edges.begin() + count + has_more, edges.end(),
                    PuctEdge::is_likelier);
  std::copy_n(edges.begin(), count, part->edges.begin());
  part->edge_count = static_cast<std::int8_t>(count);
  node.next_prior = has_more ? edges[count].prior() : 0;
}

template <int N>
void Puct<N>::Thread::evaluate_leaf(PuctNode& node) {
  if (fight() != nullptr) {
    return evaluate_fight(node);
  }
  const Evaluation<N>& evaluation = evaluate();
  const double scale = sign(path_.to_move()) / double{Evaluation<N>::kFullOwnership};
  context_.log.add_ownership(path_.depth() > 0 ? steps_[0].edge->move : kNoPoint,
                             evaluation.ownership, scale);
  Outlook outlook = evaluation.outlook;
  outlook.spread *= kPuct.spread_factor;
  node.own = context_.scorer.estimate(path_.leaf(), outlook, path_.board().size());
  node.own_weight = evaluation_weight(node.own, outlook.error, outlook.spread, tree_.utility_);
  if (path_.passes() == 2) {
    node.own = ScoreEstimate::exactly(
        context_.scorer.final_lead(path_.leaf(), path_.board(), evaluation.ownership));
    return;
  }
  const auto points = static_cast<float>(path_.board().size() * path_.board().size());
  const float variance = mean_ownership_variance(evaluation, points);
  node.score_variance.set(final_score_variance(outlook, variance * points));
  if (path_.depth() > 0) {
    expand(node);
    if (variance < kPuct.late_variance) {
      check_by_playout(points, node.own);
    }
  }
}

template <int N>
void Puct<N>::Thread::evaluate_fight(PuctNode& node) {
  if constexpr (kMayFight) {
    // The rules are surer than the network.
    constexpr float kWeightOfResult = 4;
    const Color mover = path_.to_move();
    const bool is_root = path_.depth() == 0;
    const auto result =
        is_root ? std::nullopt : fight()->result(path_.board(), mover, path_.passes() == 2);
    const Odds odds = fight()->after_threats(result ? certain(*result) : evaluate().odds, mover,
                                             path_.threats_used());
    const float worth = fight()->worth(odds, mover);
    node.own = {mover == Color::kBlack ? worth : 1 - worth, 0};
    node.own_weight = result ? kWeightOfResult : 1;
    if (!result && !is_root) {
      expand(node);
    }
  }
}

template <int N>
void Puct<N>::Thread::expand(PuctNode& node) {
  if (const RecentMoves& recent = path_.recent(); recent[0] != kPass) {
    node.bias.bucket =
        BiasTable::bucket_for(mixed(pattern_, index(path_.to_move()), recent[0], recent[1]));
  }
  list_more_moves(node);
}

// This uses up the path's position.
template <int N>
void Puct<N>::Thread::check_by_playout(float points, ScoreEstimate& estimate) {
  const auto leaf = path_.leaf();
  playout_.run(path_.position());
  playout_length_ = playout_.moves().size();
  const auto played = ScoreEstimate::exactly(
      context_.scorer.lead(leaf, playout_.moves(), path_.board(), areas(path_.board())));
  const float share = kPuct.playout_share * std::min(1.0F, 9 * 9 / points);
  estimate.win += share * (played.win - estimate.win);
  estimate.lead += share * (played.lead - estimate.lead);
}

template <int N>
void Puct<N>::Thread::back_up() {
  PuctNode& leaf = *steps_[last_step_].node;
  playout_length_ = 0;
  if (leaf_is_new_) {
    evaluate_leaf(leaf);
  }
  const float leaf_variance = leaf.score_variance;
  for (int depth = last_step_; depth >= 0; --depth) {
    const auto [node, edge] = steps_[depth];
    const std::lock_guard lock(node->lock);
    if (edge != nullptr) {
      ++edge->visits;
    } else if (!leaf_is_new_) {
      // The game is over here, or memory is full: its own evaluation counts once more.
      node->own_weight += node->weight / static_cast<float>(node->visits);
    }
    update_means(*node, tree_.view(depth % 2 == 0 ? tree_.color_ : opponent(tree_.color_)),
                 tree_.graph_.biases());
    add_to_score_variance(*node, leaf.own.lead, leaf_variance);
    node->visits.fetch_add(1, std::memory_order_release);
    node->threads_inside.fetch_sub(depth > 0 ? 1 : 0, std::memory_order_relaxed);
  }
  context_.log.add_visit(kNoPoint, leaf.own.lead, last_step_ + playout_length_);
}

#define TOBI_INSTANTIATE(N) template class Puct<N>::Thread;
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)
#undef TOBI_INSTANTIATE

}  // namespace tobi
