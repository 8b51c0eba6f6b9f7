#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <vector>

#include "ai/search/memory_budget.h"

namespace tobi {

// Hands out nodes within a memory limit. The caller keeps threads apart.
template <typename Node>
class NodePool {
 public:
  // The limit is raised, if need be, to hold one block. Further blocks must also fit `shared`, if
  // there is one.
  explicit NodePool(std::size_t bytes, MemoryBudget* shared = nullptr)
      : most_blocks_(std::max<std::size_t>(1, bytes / kBlockBytes)), share_(shared) {}

  // A node with any contents, or null when the pool is full. If it has been in use, `take_apart` is
  // called with it first, to discard its children.
  template <typename TakeApart>
  Node* allocate(TakeApart take_apart) {
    if (!discarded_.empty()) {
      Node* node = discarded_.back();
      discarded_.pop_back();
      take_apart(*node);
      return node;
    }
    if (unused_in_block_ == 0 && !add_block()) {
      return nullptr;
    }
    return &(*blocks_.back())[--unused_in_block_];
  }

  // Takes back a whole subtree at once; it is taken apart only as its nodes are needed.
  void discard(Node* subtree) { discarded_.push_back(subtree); }

 private:
  static constexpr std::size_t kNodesInBlock = (std::size_t{480} << 10) / sizeof(Node);
  // The allocator's rounding, and the nodes' places in `discarded_`.
  static constexpr std::size_t kBlockOverhead = 8 << 10;
  using Block = std::array<Node, kNodesInBlock>;
  static constexpr std::size_t kBlockBytes = sizeof(Block) + kBlockOverhead;

  bool add_block() {
    if (blocks_.size() == most_blocks_ || !share_.grow_to(blocks_.size() * kBlockBytes)) {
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

  std::size_t most_blocks_;
  MemoryBudget::Share share_;
  std::vector<std::unique_ptr<Block>> blocks_;
  std::size_t unused_in_block_ = 0;
  std::vector<Node*> discarded_;
};

}  // namespace tobi
