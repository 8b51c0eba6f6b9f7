#pragma once

#include <mutex>

#include "ai/search/node_pool.h"
#include "ai/search/puct/node.h"

namespace tobi {

// The guided search's nodes, found by key so that transpositions share one. A key holds the move
// number, so there is no cycle, and counting parents is enough to tell when a node is free. Safe to
// call from several threads.
class NodeGraph {
 public:
  explicit NodeGraph(std::size_t bytes, MemoryBudget* shared = nullptr);

  // What is left of these bytes for nodes, beside the table that finds them.
  static std::size_t bytes_for_nodes(std::size_t bytes);

  struct Found {
    PuctNode* node;  // Null when memory is full.
    bool is_new;
  };

  // The node gains a parent.
  Found find_or_add(std::uint64_t key);
  // A node that no key leads to, or null.
  PuctNode* add_spare();

  void retain(PuctNode* node);
  void release(PuctNode* node);

  // Whether the last attempt to add a node failed, with nothing released since.
  bool is_full() const { return is_full_; }

  BiasTable& biases() { return biases_; }

 private:
  PuctNode* allocate();
  void drop_parent(PuctNode* node);
  PuctNode*& chain_for(std::uint64_t key) { return chains_[key & (chains_.size() - 1)]; }
  void grow_table();

  std::mutex mutex_;
  NodePool<PuctNode> pool_;
  std::vector<PuctNode*> chains_;
  std::size_t keyed_nodes_ = 0;
  Shared<bool> is_full_{};
  BiasTable biases_;
};

}  // namespace tobi
