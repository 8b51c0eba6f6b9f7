#pragma once

#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "ai/life/budget.h"
#include "ai/life/network_view.h"
#include "ai/life/simulation.h"
#include "ai/life/stake.h"

namespace tobi {

// A Monte Carlo tree search on local moves, for who ends up owning a stake. Every visit ends in a
// playout, and a position that is visited often is shown to the network too: playouts read close
// fights better, and the network open ones.
//
// Either side may make itself master of the kos, at a price, so a clean result beats a good ko, a
// good ko a bad one, and a bad ko a failure.
class OwnershipSearch {
 public:
  struct Variation {
    std::vector<Point> moves;
    float worth = 0;                // For the mover.
    std::optional<Color> ko_taker;  // Of the last ko taken.
    bool needs_threat = false;      // The moves end where the other side takes it back.
    Ownership ownership;            // At the end.
  };

  // Moves are sought in the frame's fight. `network_share`, from 0 to 1, is the network's part in
  // a move's worth.
  OwnershipSearch(const GameBoard& board, Color mover, const Frame& frame, const Stake& stake,
                  float network_share, std::size_t most_bytes);

  // Goes on from where it stopped.
  void run(Budget& budget, int threads);

  // The first moves that were tried, best first.
  std::vector<Point> ranked_moves() const;
  // The likeliest few of those that are worth less than this.
  std::vector<Point> tempting_mistakes(float worth) const;
  Variation variation(Point first_move);
  const Frame& frame() const { return frame_; }

 private:
  // Inside, every point is as the frame shows it. Worths are for the side to move.
  struct Mean {
    void add(float sample, float weight = 1) {
      count += weight;
      value += weight * (sample - value) / count;
    }

    float value = 0;
    float count = 0;
  };

  struct Node;

  struct Edge {
    Point move;
    float prior;
    float price = 0;  // Of becoming the ko master.
    int pending = 0;
    Mean playouts = {};
    Mean rave = {};
    Mean network = {};
    Node* child = nullptr;
  };

  struct Node {
    Mean playouts;
    Mean network;
    std::vector<Edge> edges;
  };

  struct Step {
    Node* node;
    Edge* edge;
  };

  // What each thread needs for itself.
  struct Visitor {
    std::unique_ptr<Simulation> simulation;
    NetworkView view;
    std::vector<Step> path;
    int threats = 0;  // Those that Black, or if negative White, has used.
  };

  std::unique_ptr<Visitor> make_visitor();
  Color mover_at(std::size_t depth) const { return depth % 2 == 0 ? mover_ : opponent(mover_); }
  void visit(Visitor& visitor, std::unique_lock<std::mutex>& lock, Budget& budget);
  Node* descend(Visitor& visitor);
  Node* node_at(const Visitor& visitor, float expected_worth);
  float ask_network(Visitor& visitor) const;
  static void take_priors(Node& node, const NetworkView& view);
  static void back_up_playout(const Visitor& visitor, float worth);
  Edge& select(Node& node) const;
  float worth_of(const Edge& edge) const;
  static const Edge* best_edge(const Node& node);

  Frame frame_;
  GameBoard start_;
  Color mover_;
  PointSet fight_;
  Stake stake_;
  float network_share_;
  std::size_t bytes_left_;
  std::uint64_t seeds_ = 0;
  std::unique_ptr<Visitor> visitor_;
  std::unordered_map<std::uint64_t, Node> nodes_;
  Node* root_ = nullptr;
  std::mutex mutex_;
};

}  // namespace tobi
