#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <vector>

#include "ai/life/budget.h"
#include "ai/life/network_view.h"

namespace tobi {

// A PUCT search on local moves, for what the network's ownership says of a local stake. Either
// side may make itself master of the kos, at a price, so a clean result beats a good ko, a good ko
// a bad one, and a bad ko a failure.
class OwnershipSearch {
 public:
  // For Black. Winning the whole stake is worth 1 more than losing it.
  using Worth = std::function<float(const GameBoard&, const Ownership&)>;

  struct Variation {
    std::vector<Point> moves;
    float worth = 0;                // For the mover.
    std::optional<Color> ko_taker;  // Of the last ko taken.
    bool needs_threat = false;      // The moves end where the other side takes it back.
    Ownership ownership;            // At the end.
  };

  // Moves are sought in the frame's fight.
  OwnershipSearch(const GameBoard& board, Color mover, const Frame& frame, Worth worth,
                  std::size_t most_bytes);

  // Goes on from where it stopped.
  void run(Budget& budget, int threads);

  // The first moves that were tried, best first.
  std::vector<Point> ranked_moves() const;
  // The likeliest few of those that are worth less than this.
  std::vector<Point> tempting_mistakes(float worth) const;
  Variation variation(Point first_move);
  const Frame& frame() const { return frame_; }

 private:
  struct Node;

  struct Edge {
    Point move;
    float prior;
    float price = 0;  // Of becoming the ko master.
    int visits = 0;
    int pending = 0;
    Node* child = nullptr;

    float worth() const { return -child->worth - price; }
  };

  // Worths are for the side to move, and centred on 0.
  struct Node {
    float first_worth = 0;
    float worth = 0;
    std::vector<Edge> edges;  // None once both sides have passed.
  };

  struct State {
    void play(Point move);
    std::uint64_t key() const;

    GameBoard board;
    Color mover;
    RecentMoves recent = kNoRecentMoves;
    int threats = 0;  // Those that Black, or if negative White, has used.
  };

  void visit(NetworkView& view, std::unique_lock<std::mutex>& lock, Budget& budget);
  Node evaluate(const State& state, NetworkView& view) const;
  Edge& select(Node& node) const;
  static void update(Node& node);
  static const Edge* best_edge(const Node& node);

  State start_;
  Frame frame_;
  Worth worth_;
  std::size_t most_nodes_;
  std::unordered_map<std::uint64_t, Node> nodes_;
  Node* root_;
  NetworkView view_;
  std::mutex mutex_;
};

}  // namespace tobi
