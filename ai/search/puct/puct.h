#pragma once

#include "ai/network/cached_evaluator.h"
#include "ai/playout/playout.h"
#include "ai/search/path.h"
#include "ai/search/puct/node_graph.h"
#include "ai/search/puct/statistics.h"

namespace tobi {

// The search that the network guides: PUCT on a graph of positions, much as KataGo documents it.
// SearchRun says what each function is for.
template <int N>
class Puct {
 public:
  // The network knows the score at once.
  static constexpr int kPilotVisits = 1;
  static constexpr bool kPlaysMostVisited = false;

  class Thread {
   public:
    Thread(Puct& tree, SearchContext<N>& context, std::uint64_t seed)
        : tree_(tree),
          context_(context),
          path_(context),
          playout_(seed),
          evaluator_(*tree.cache_, tree.seed_) {}

    Path<N>& path() { return path_; }
    Point select(PuctNode& node);
    PuctNode* enter_child();
    void back_up();

   private:
    friend Puct;

    struct Step {
      PuctNode* node;
      PuctEdge* edge;  // Null at the last node.
    };

    // Fights are searched in the largest size class only.
    static constexpr bool kMayFight = N == kMaxBoardSize;
    // Null in a game.
    const Fight* fight() const { return kMayFight ? context_.request.fight : nullptr; }

    const Evaluation<N>& evaluate();
    MoveSet<N> moves_to_search();
    std::vector<PuctEdge> untried_edges(const MoveSet<N>& moves, float temperature);
    void list_more_moves(PuctNode& node);
    std::uint64_t key(const PuctNode& parent) const;
    void evaluate_leaf(PuctNode& node);
    void evaluate_fight(PuctNode& node);
    void expand(PuctNode& node);
    void check_by_playout(float points, ScoreEstimate& estimate);

    Puct& tree_;
    SearchContext<N>& context_;
    Path<N> path_;
    Playout<N> playout_;
    CachedEvaluator<N> evaluator_;
    std::array<Step, Path<N>::kDeepest + 1> steps_{};
    int last_step_ = 0;
    bool leaf_is_new_ = false;
    int stones_before_ = 0;  // On the board, before the last move.
    std::size_t playout_length_ = 0;
    Pattern pattern_ = 0;  // Round the last move, before it was played.
  };

  // Without a cache, it makes its own. With `shared`, its nodes must fit that too.
  explicit Puct(const SearchSettings& settings, std::shared_ptr<EvaluationCache<N>> cache = nullptr,
                MemoryBudget* shared = nullptr);

  void clear();
  void keep_subtree(Vertex move);

  void start(Thread& thread);
  void adapt(Thread& /*thread*/) {}
  PuctNode* root() { return &root_.front(); }
  std::int64_t visits() const { return root_.front().visits; }
  const Utility& utility() const { return utility_; }
  bool is_full() const { return graph_.is_full(); }
  void describe(const SearchContext<N>& context, SearchResult& result);
  TopTwo top_two();

 private:
  std::vector<PuctEdge> root_moves(Thread& thread);
  void set_root_edges(std::span<const PuctEdge> edges);
  Viewpoint view(Color mover) const { return {utility_, mover, *tuning_}; }

  std::uint64_t seed_;
  std::shared_ptr<EvaluationCache<N>> cache_;
  NodeGraph graph_;
  // The root lists all its moves, by rules of its own. It is no part of the graph: each search
  // makes it anew, and takes over the children of the last root or of `kept_`.
  std::array<PuctNode, N * N / PuctNode::kEdges + 1> root_{};
  PuctNode* kept_ = nullptr;
  std::uint64_t generation_ = 0;  // In every key, so that cleared nodes are never found again.
  Color color_ = Color::kBlack;
  Utility utility_;
  const PuctParameters* tuning_ = &kPuct;
  std::vector<PuctEdge*> required_;
  std::vector<int> symmetries_;  // Under which the root's moves are merged.
};

}  // namespace tobi
