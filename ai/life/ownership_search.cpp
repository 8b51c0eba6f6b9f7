#include "ai/life/ownership_search.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <system_error>
#include <thread>

#include "ai/network/exponential.h"
#include "rules/random.h"

namespace tobi {
namespace {

constexpr float kLocalExploration = 1.1F;
constexpr float kRootExploration = 2.0F;
constexpr float kLocalTemperature = 1.4F;
constexpr float kRootTemperature = 2.0F;
constexpr float kUrgencyReduction = 0.1F;
constexpr float kKoPrice = 0.55F;
constexpr float kMinimaxSharpness = 6;
constexpr float kPassPrior = 0.02F;
constexpr int kMostThreats = 3;
constexpr std::size_t kMostEdges = 32;
// What a visit costs if it needs no network.
constexpr int kVisitEffort = 10;

}  // namespace

void OwnershipSearch::State::play(Point move) {
  if (move == kPass) {
    board.pass();
  } else {
    threats += move == board.ko_point(mover) ? sign(mover) : 0;
    board.play(move, mover);
  }
  mover = opponent(mover);
  recent = followed_by(recent, move);
}

std::uint64_t OwnershipSearch::State::key() const {
  const int passes = recent[0] != kPass ? 0 : (recent[1] != kPass ? 1 : 2);
  return mixed(board.hash(), index(mover), board.ko_point(mover), threats, passes);
}

OwnershipSearch::OwnershipSearch(const GameBoard& board, Color mover, const Frame& frame,
                                 Worth worth, std::size_t most_bytes)
    : start_{board, mover},
      frame_(frame),
      worth_(std::move(worth)),
      most_nodes_(most_bytes / (128 + (kMostEdges + 2) * sizeof(Edge))),
      root_(&nodes_[start_.key()]) {
  *root_ = evaluate(start_, view_);
  // There is always a move to give.
  Budget one_visit(1);
  run(one_visit, 1);
}

OwnershipSearch::Node OwnershipSearch::evaluate(const State& state, NetworkView& view) const {
  const GameBoard& board = state.board;
  const bool is_root = state.recent[0] == kNoPoint;
  view.look(frame_, board, state.mover, state.recent);
  Node node;
  node.worth = static_cast<float>(sign(state.mover)) * worth_(board, view.ownership);
  node.first_worth = node.worth;
  if (state.recent[0] == kPass && state.recent[1] == kPass) {
    return node;
  }
  std::vector<Edge> edges;
  float total = 0;
  const float temperature = is_root ? kRootTemperature : kLocalTemperature;
  (frame_.fight() & board.empty()).for_each([&](Point move) {
    if (board.is_legal(move, state.mover)) {
      edges.push_back({move, exponential(view.logits[move] / temperature)});
      total += edges.back().prior;
    }
  });
  std::ranges::stable_sort(edges, std::greater{}, &Edge::prior);
  edges.resize(is_root ? edges.size() : std::min(edges.size(), kMostEdges));
  for (Edge& edge : edges) {
    edge.prior /= total;
  }
  node.edges.reserve(edges.size() + 2);
  node.edges.assign(edges.begin(), edges.end());
  const int own_threats = sign(state.mover) * state.threats;
  if (const Point ko = board.ko_point(state.mover);
      ko != kNoPoint && !is_root && own_threats >= 0 && own_threats < kMostThreats) {
    node.edges.push_back({ko, 0.4F, own_threats == 0 ? kKoPrice : 0});
  }
  node.edges.push_back({kPass, kPassPrior});
  return node;
}

OwnershipSearch::Edge& OwnershipSearch::select(Node& node) const {
  int visits = 0;
  float tried = 0;
  for (const Edge& edge : node.edges) {
    visits += edge.visits + edge.pending;
    tried += edge.visits > 0 ? edge.prior : 0;
  }
  const float scale = (&node == root_ ? kRootExploration : kLocalExploration) *
                      std::sqrt(static_cast<float>(visits) + 0.25F);
  const float untried_worth = node.worth - kUrgencyReduction * std::sqrt(tried);
  return *std::ranges::max_element(node.edges, {}, [&](const Edge& edge) {
    const auto share = static_cast<float>(1 + edge.visits + edge.pending);
    return (edge.visits > 0 ? edge.worth() : untried_worth) +
           (scale * edge.prior - static_cast<float>(edge.pending)) / share;
  });
}

// A mean in which the moves that look worse count for less: a fight has one right answer.
void OwnershipSearch::update(Node& node) {
  const float best = best_edge(node)->worth();
  float sum = node.first_worth;
  float weights = 1;
  for (const Edge& edge : node.edges) {
    if (edge.visits > 0) {
      const float weight = static_cast<float>(edge.visits) *
                           exponential(kMinimaxSharpness * std::min(edge.worth() - best, 0.0F));
      sum += weight * edge.worth();
      weights += weight;
    }
  }
  node.worth = sum / weights;
}

// By a lower bound, so that a late find can overtake a move that was searched for longer.
const OwnershipSearch::Edge* OwnershipSearch::best_edge(const Node& node) {
  const auto best = std::ranges::max_element(node.edges, {}, [](const Edge& edge) {
    if (edge.visits == 0) {
      return -1e9F;
    }
    return edge.worth() - 1 / std::sqrt(static_cast<float>(edge.visits));
  });
  return best != node.edges.end() && best->visits > 0 ? &*best : nullptr;
}

void OwnershipSearch::visit(NetworkView& view, std::unique_lock<std::mutex>& lock, Budget& budget) {
  const auto state = std::make_unique<State>(start_);
  std::vector<std::pair<Node*, Edge*>> path;
  budget.spend(kVisitEffort);
  for (Node* node = root_; !node->edges.empty();) {
    Edge& edge = select(*node);
    path.emplace_back(node, &edge);
    ++edge.pending;
    state->play(edge.move);
    if (edge.child == nullptr) {
      const std::uint64_t key = state->key();
      if (!nodes_.contains(key)) {
        budget.spend(NetworkView::effort(frame_));
        lock.unlock();
        Node evaluated = evaluate(*state, view);
        lock.lock();
        nodes_.try_emplace(key, std::move(evaluated));
      }
      edge.child = &nodes_.at(key);
      break;
    }
    node = edge.child;
    if (std::ranges::any_of(path, [&](const auto& step) { return step.first == node; })) {
      break;
    }
  }
  for (; !path.empty(); path.pop_back()) {
    const auto [node, edge] = path.back();
    --edge->pending;
    ++edge->visits;
    update(*node);
  }
}

void OwnershipSearch::run(Budget& budget, int threads) {
  const auto work = [&](NetworkView& view) {
    std::unique_lock lock(mutex_);
    while (!budget.is_spent() && (nodes_.size() < most_nodes_ || best_edge(*root_) == nullptr)) {
      visit(view, lock, budget);
    }
  };
  std::vector<std::thread> helpers;
  try {
    for (int i = 1; i < threads; ++i) {
      helpers.emplace_back([&] { work(*std::make_unique<NetworkView>()); });
    }
  } catch (const std::system_error&) {
    // The threads that did start are enough.
  }
  work(view_);
  for (std::thread& helper : helpers) {
    helper.join();
  }
}

std::vector<Point> OwnershipSearch::ranked_moves() const {
  Node rest = *root_;
  std::vector<Point> moves;
  while (const Edge* best = best_edge(rest)) {
    moves.push_back(best->move);
    rest.edges.erase(rest.edges.begin() + (best - rest.edges.data()));
  }
  return moves;
}

std::vector<Point> OwnershipSearch::tempting_mistakes(float worth) const {
  constexpr std::size_t kMostMistakes = 3;
  std::vector<Point> moves;
  for (const Edge& edge : root_->edges) {
    if (edge.move != kPass && edge.visits > 2 && edge.worth() < worth &&
        moves.size() < kMostMistakes) {
      moves.push_back(edge.move);
    }
  }
  return moves;
}

OwnershipSearch::Variation OwnershipSearch::variation(Point first_move) {
  constexpr std::size_t kLongest = 24;
  const Edge* edge = &*std::ranges::find(root_->edges, first_move, &Edge::move);
  Variation result{{}, edge->worth(), {}, false, {}};
  const auto state = std::make_unique<State>(start_);
  // A move with few visits is only a guess.
  const int least_visits = std::min(edge->visits, 3);
  for (; edge != nullptr && edge->visits >= least_visits && result.moves.size() < kLongest;
       edge = best_edge(*edge->child)) {
    if (edge->price > 0) {
      result.needs_threat = true;
      break;
    }
    result.moves.push_back(edge->move);
    state->play(edge->move);
    if (state->board.ko_point(state->mover) != kNoPoint) {
      result.ko_taker = opponent(state->mover);
    }
  }
  view_.look(frame_, state->board, state->mover, state->recent);
  result.ownership = view_.ownership;
  return result;
}

}  // namespace tobi
