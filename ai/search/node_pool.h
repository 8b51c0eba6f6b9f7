#pragma once

#include <algorithm>
#include <memory>
#include <mutex>
#include <new>
#include <vector>

#include "ai/search/node.h"

namespace tobi {

// Hands out nodes within a memory limit. Safe to call from several threads.
template <int N>
class NodePool {
 public:
  // The limit is raised, if need be, to hold one block.
  explicit NodePool(std::size_t bytes)
      : most_blocks_(std::max<std::size_t>(1, bytes / (sizeof(Block) + kBlockOverhead))) {}

  // A node with any contents, or null when the pool is full.
  Node<N>* allocate() {
    const std::lock_guard lock(mutex_);
    if (!discarded_.empty()) {
      Node<N>* node = discarded_.back();
      discarded_.pop_back();
      std::copy_if(node->child.begin(), node->child.end(), std::back_inserter(discarded_),
                   [](const Node<N>* child) { return child != nullptr; });
      return node;
    }
    if (unused_in_block_ == 0 && !add_block()) {
      return nullptr;
    }
    return &(*blocks_.back())[--unused_in_block_];
  }

  // Takes back a whole subtree at once; it is taken apart only as its nodes are needed.
  void discard(Node<N>* subtree) {
    const std::lock_guard lock(mutex_);
    discarded_.push_back(subtree);
  }

 private:
  static constexpr std::size_t kNodesInBlock = (std::size_t{480} << 10) / sizeof(Node<N>);
  // The allocator's rounding, and the nodes' places in `discarded_`.
  static constexpr std::size_t kBlockOverhead = 8 << 10;
  using Block = std::array<Node<N>, kNodesInBlock>;

  bool add_block() {
    if (blocks_.size() == most_blocks_) {
      return false;
    }
    std::unique_ptr<Block> block(new (std::nothrow) Block);
    if (block == nullptr) {
      return false;
    }
    blocks_.push_back(std::move(block));
    unused_in_block_ = kNodesInBlock;
    return true;
  }

  std::mutex mutex_;
  std::size_t most_blocks_;
  std::vector<std::unique_ptr<Block>> blocks_;
  std::size_t unused_in_block_ = 0;
  std::vector<Node<N>*> discarded_;
};

}  // namespace tobi
