#pragma once

#include <mutex>

#include "ai/playout/playout.h"
#include "ai/search/node_pool.h"
#include "ai/search/path.h"
#include "ai/search/rave/selection.h"

namespace tobi {

// The search by playouts alone, with RAVE (Gelly and Silver 2007) and learned priors. SearchRun
// says what each function is for.
template <int N>
class Rave {
 public:
  using Node = RaveNode<N>;
  // They find the dynamic komi.
  static constexpr int kPilotVisits = 64;
  static constexpr bool kPlaysMostVisited = true;

  class Thread {
   public:
    Thread(Rave& tree, SearchContext<N>& context, std::uint64_t seed)
        : tree_(tree), context_(context), path_(context), playout_(seed) {}

    Path<N>& path() { return path_; }
    Point select(Node& node);
    Node* enter_child();
    void back_up();

   private:
    friend Rave;

    struct Step {
      Node* node;
      int slot;
    };

    Node* expand(float expected_value);

    Rave& tree_;
    SearchContext<N>& context_;
    Path<N> path_;
    Playout<N> playout_;
    std::array<Step, Path<N>::kDeepest> steps_{};
    // Of the last step, as `select` found them.
    Node* child_ = nullptr;
    bool is_due_ = false;
    float value_ = 0;
    std::array<typename Node::template Slots<float>, 2> rave_weights_{};
  };

  explicit Rave(const SearchSettings& settings)
      : pool_(static_cast<std::size_t>(settings.memory_mb) << 20) {}

  void clear();
  void keep_subtree(Vertex move);

  void start(Thread& thread);
  void adapt(Thread& thread);
  Node* root() { return root_; }
  std::int64_t visits() const { return root_->total_visits; }
  const Utility& utility() const { return utility_; }
  bool is_full() const { return is_full_.load(std::memory_order_relaxed); }
  void describe(const SearchContext<N>& context, SearchResult& result);
  TopTwo top_two();

 private:
  Node* allocate();
  void discard(Node* subtree);
  void prepare_root(Thread& thread);
  void fit_utility(Thread& thread);

  std::mutex pool_mutex_;
  NodePool<Node> pool_;
  std::atomic<bool> is_full_ = false;
  Node* root_ = nullptr;
  bool was_kept_ = false;
  Utility utility_;
  Utility kept_utility_;  // What the kept nodes' values were measured by.
  EndgameHints<N> hints_;
};

}  // namespace tobi
