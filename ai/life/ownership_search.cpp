#include "ai/life/ownership_search.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include "ai/network/exponential.h"
#include "ai/threads.h"
#include "rules/random.h"

namespace tobi {
namespace {

constexpr float kLocalExploration = 0.5F;
constexpr float kRootExploration = 1.5F;
constexpr float kUrgencyReduction = 0.1F;
// The network knows few tesuji, so its priors are flattened, and mixed with even ones.
constexpr float kLocalTemperature = 1.2F;
constexpr float kEvenPrior = 0.6F;
// The share of the stake that the first ko threat costs, so that a ko ranks between life and death.
constexpr float kKoPrice = 0.58F;
constexpr float kRaveVisits = 1000;
constexpr float kFirstRaveSamples = 10;
constexpr float kVisitsForNode = 2;
constexpr float kVisitsForNetwork = 30;
constexpr float kPassPrior = 0.02F;
constexpr float kRetakePrior = 0.3F;
constexpr int kMostThreats = 3;
constexpr std::size_t kDeepestVisit = 100;
// A playout costs about one position of the proof search for so many moves.
constexpr int kMovesForEffort = 10;

bool ends_in_passes(std::span<const Point> moves, std::size_t passes) {
  return moves.size() >= passes &&
         std::ranges::all_of(moves.last(passes), [](Point move) { return move == kPass; });
}

}  // namespace

OwnershipSearch::OwnershipSearch(const GameBoard& board, Color mover, const Frame& frame,
                                 const Stake& stake, float network_share, std::size_t most_bytes)
    : frame_(frame),
      start_(frame.shown(board)),
      mover_(mover),
      fight_(frame.shown(frame.fight())),
      stake_(stake.shown_in(frame)),
      network_share_(network_share),
      bytes_left_(most_bytes),
      visitor_(make_visitor()) {
  root_ = node_at(*visitor_, 0);
  // There is always a move to give.
  while (best_edge(*root_) == nullptr) {
    Budget one_visit(1);
    run(one_visit, 1);
  }
}

std::unique_ptr<OwnershipSearch::Visitor> OwnershipSearch::make_visitor() {
  auto visitor = std::make_unique<Visitor>();
  visitor->simulation = Simulation::from(start_, mover_, ++seeds_);
  return visitor;
}

// Null if the position is new, and memory is used up.
OwnershipSearch::Node* OwnershipSearch::node_at(const Visitor& visitor, float expected_worth) {
  constexpr std::size_t kBytesBesideEdges = sizeof(Node) + 64;
  const Simulation& simulation = *visitor.simulation;
  const Color mover = mover_at(visitor.path.size());
  const Point ko = simulation.ko_point();
  const std::uint64_t key = mixed(simulation.hash(), index(mover), ko, visitor.threats,
                                  ends_in_passes(simulation.moves(), 1));
  if (const auto known = nodes_.find(key); known != nodes_.end()) {
    return &known->second;
  }
  if (bytes_left_ == 0 && root_ != nullptr) {
    return nullptr;
  }
  Node& node = nodes_[key];
  const auto priors = simulation.priors(fight_);
  node.edges.reserve(priors.size() + 2);
  float total = 0;
  for (const auto& [move, prior] : priors) {
    total += node.edges.emplace_back(Edge{move, std::sqrt(prior)}).prior;
  }
  for (Edge& edge : node.edges) {
    edge.prior =
        (1 - kEvenPrior) * edge.prior / total + kEvenPrior / static_cast<float>(priors.size());
  }
  const int own_threats = sign(mover) * visitor.threats;
  if (ko != kNoPoint && root_ != nullptr && own_threats >= 0 && own_threats < kMostThreats) {
    node.edges.push_back({ko, kRetakePrior, own_threats == 0 ? kKoPrice : 0});
  }
  node.edges.push_back({kPass, kPassPrior});
  for (Edge& edge : node.edges) {
    edge.rave = {expected_worth, kFirstRaveSamples};
  }
  bytes_left_ -= std::min(bytes_left_, kBytesBesideEdges + node.edges.capacity() * sizeof(Edge));
  return &node;
}

OwnershipSearch::Edge& OwnershipSearch::select(Node& node) const {
  const float exploration =
      (&node == root_ ? kRootExploration : kLocalExploration) * std::sqrt(node.playouts.count + 1);
  const float share = node.network.count > 0 ? network_share_ : 0;
  Edge* best = &node.edges.front();
  float most = std::numeric_limits<float>::lowest();
  for (Edge& edge : node.edges) {
    const float own_weight = edge.playouts.count * (kRaveVisits + edge.rave.count);
    const float rave_weight = kRaveVisits * edge.rave.count;
    const float by_playouts = (own_weight * edge.playouts.value + rave_weight * edge.rave.value) /
                              (own_weight + rave_weight);
    const float by_network =
        edge.network.count > 0 ? edge.network.value : node.network.value - kUrgencyReduction;
    const auto pending = static_cast<float>(edge.pending);
    const float urgency =
        by_playouts + share * (by_network - by_playouts) +
        (exploration * edge.prior - pending) / (1 + edge.playouts.count + pending);
    if (urgency > most) {
      most = urgency;
      best = &edge;
    }
  }
  return *best;
}

float OwnershipSearch::worth_of(const Edge& edge) const {
  const float share = edge.network.count > 0 ? network_share_ : 0;
  return edge.playouts.value + share * (edge.network.value - edge.playouts.value);
}

const OwnershipSearch::Edge* OwnershipSearch::best_edge(const Node& node) {
  const auto best = std::ranges::max_element(node.edges, {},
                                             [](const Edge& edge) { return edge.playouts.count; });
  return best != node.edges.end() && best->playouts.count > 0 ? &*best : nullptr;
}

// Returns the node at the end of the path if it is due to be shown to the network.
OwnershipSearch::Node* OwnershipSearch::descend(Visitor& visitor) {
  Simulation& simulation = *visitor.simulation;
  simulation.restart();
  visitor.path.clear();
  visitor.threats = 0;
  for (Node* node = root_; node != nullptr && visitor.path.size() < kDeepestVisit;) {
    if (node->network.count == 0 && (node == root_ || node->playouts.count >= kVisitsForNetwork)) {
      return node;
    }
    Edge& edge = select(*node);
    ++edge.pending;
    visitor.threats += edge.move == simulation.ko_point() ? sign(mover_at(visitor.path.size())) : 0;
    visitor.path.push_back({node, &edge});
    simulation.play(edge.move);
    if (ends_in_passes(simulation.moves(), 2)) {
      break;
    }
    if (edge.child == nullptr && edge.playouts.count >= kVisitsForNode) {
      edge.child = node_at(visitor, -edge.playouts.value);
    }
    node = edge.child;
    if (std::ranges::find(visitor.path, node, &Step::node) != visitor.path.end()) {
      break;
    }
  }
  return nullptr;
}

// Returns the worth for Black, and leaves the policy in the visitor's view.
float OwnershipSearch::ask_network(Visitor& visitor) const {
  const GameBoard board = visitor.simulation->board();
  RecentMoves recent = kNoRecentMoves;
  for (const Point move : visitor.simulation->moves()) {
    recent = followed_by(recent, move);
  }
  visitor.view.look(Frame(board), board, mover_at(visitor.simulation->moves().size()), recent);
  return stake_.worth(board, visitor.view.ownership);
}

void OwnershipSearch::take_priors(Node& node, const NetworkView& view) {
  const auto weight = [&](const Edge& edge) {
    return edge.move == kPass || edge.prior == kRetakePrior
               ? 0
               : exponential(view.logits[edge.move] / kLocalTemperature);
  };
  float total = 0;
  for (const Edge& edge : node.edges) {
    total += weight(edge);
  }
  for (Edge& edge : node.edges) {
    if (const float own = weight(edge); own > 0) {
      edge.prior = (1 - kEvenPrior) * own / total + kEvenPrior * edge.prior;
    }
  }
}

// `worth` is for the side that made the path's last move.
void OwnershipSearch::back_up_playout(const Visitor& visitor, float worth) {
  const std::span<const Point> moves = visitor.simulation->moves();
  // Going backwards leaves each point credited to whoever played there first: positive for the
  // side that starts, and the more the sooner.
  PointMap<kMaxBoardSize, float> credits;
  for (std::size_t ply = moves.size(); ply-- > 0;) {
    const float side = ply % 2 == 0 ? 1 : -1;
    if (moves[ply] != kPass) {
      credits[moves[ply]] =
          side * (2 - 2 * static_cast<float>(ply) / static_cast<float>(moves.size()));
    }
    if (ply >= visitor.path.size()) {
      continue;
    }
    const auto [node, taken] = visitor.path[ply];
    worth -= taken->price;
    --taken->pending;
    taken->playouts.add(worth);
    if (ply + 1 < visitor.path.size()) {
      // It may have been reached by other ways too.
      taken->playouts.value = -taken->child->playouts.value - taken->price;
    }
    node->playouts.add(worth);
    for (Edge& edge : node->edges) {
      const float credit =
          edge.move != kPass ? side * credits[edge.move] : (&edge == taken ? 1 : 0);
      if (credit > 0) {
        edge.rave.add(worth, credit);
      }
    }
    worth = -worth;
  }
}

void OwnershipSearch::visit(Visitor& visitor, std::unique_lock<std::mutex>& lock, Budget& budget) {
  Node* const due = descend(visitor);
  lock.unlock();
  const float for_black =
      due != nullptr ? ask_network(visitor) : stake_.worth(visitor.simulation->play_out());
  float worth = static_cast<float>(sign(mover_at(visitor.path.size()))) * for_black;
  lock.lock();
  if (due == nullptr) {
    budget.spend(1 + std::ssize(visitor.simulation->moves()) / kMovesForEffort);
    back_up_playout(visitor, -worth);
    return;
  }
  budget.spend(NetworkView::effort(frame_));
  take_priors(*due, visitor.view);
  due->network.add(worth);
  for (; !visitor.path.empty(); visitor.path.pop_back()) {
    const auto [node, edge] = visitor.path.back();
    worth = -worth - edge->price;
    --edge->pending;
    edge->network.add(worth);
    node->network.add(worth);
  }
}

void OwnershipSearch::run(Budget& budget, int threads) {
  const auto work = [&](Visitor& visitor) {
    std::unique_lock lock(mutex_);
    while (!budget.is_spent()) {
      visit(visitor, lock, budget);
    }
  };
  const Threads helpers(threads - 1,
                        [&] { return [&, visitor = make_visitor()] { work(*visitor); }; });
  work(*visitor_);
}

std::vector<Point> OwnershipSearch::ranked_moves() const {
  Node rest = *root_;
  std::vector<Point> moves;
  while (const Edge* best = best_edge(rest)) {
    moves.push_back(frame_.on_board(best->move));
    rest.edges.erase(rest.edges.begin() + (best - rest.edges.data()));
  }
  return moves;
}

std::vector<Point> OwnershipSearch::tempting_mistakes(float worth) const {
  constexpr std::size_t kMostMistakes = 3;
  std::vector<Edge> edges = root_->edges;
  std::ranges::stable_sort(edges, std::greater{}, &Edge::prior);
  std::vector<Point> moves;
  for (const Edge& edge : edges) {
    if (edge.move != kPass && edge.child != nullptr && worth_of(edge) < worth &&
        moves.size() < kMostMistakes) {
      moves.push_back(frame_.on_board(edge.move));
    }
  }
  return moves;
}

OwnershipSearch::Variation OwnershipSearch::variation(Point first_move) {
  constexpr std::size_t kLongest = 24;
  constexpr int kPlayouts = 32;
  const Edge* edge = &*std::ranges::find(root_->edges, frame_.shown(first_move), &Edge::move);
  Variation result{{}, worth_of(*edge), {}, false, {}};
  Simulation& simulation = *visitor_->simulation;
  simulation.restart();
  // A move with few visits is only a guess.
  const float least_visits = std::min(edge->playouts.count, kVisitsForNetwork);
  for (; edge != nullptr && edge->playouts.count >= least_visits && result.moves.size() < kLongest;
       edge = edge->child != nullptr ? best_edge(*edge->child) : nullptr) {
    if (edge->price > 0) {
      result.needs_threat = true;
      break;
    }
    simulation.play(edge->move);
    if (simulation.ko_point() != kNoPoint) {
      result.ko_taker = mover_at(result.moves.size());
    }
    result.moves.push_back(frame_.on_board(edge->move));
  }
  ask_network(*visitor_);
  fight_.for_each([&](Point point) {
    result.ownership[frame_.on_board(point)] = network_share_ * visitor_->view.ownership[point];
  });
  for (int playout = 0; playout < kPlayouts; ++playout) {
    simulation.restart();
    for (const Point move : result.moves) {
      simulation.play(frame_.shown(move));
    }
    const std::array<PointSet, 2> areas = simulation.play_out();
    for (const Color color : kColors) {
      (areas[index(color)] & fight_).for_each([&](Point point) {
        result.ownership[frame_.on_board(point)] +=
            static_cast<float>(sign(color)) * (1 - network_share_) / kPlayouts;
      });
    }
  }
  return result;
}

}  // namespace tobi
