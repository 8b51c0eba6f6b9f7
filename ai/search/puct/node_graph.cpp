#include "ai/search/puct/node_graph.h"

#include <utility>

namespace tobi {
namespace {

constexpr std::size_t kFirstChains = 1024;
constexpr std::size_t kNodesInChain = 2;
// While it grows, the table has up to one and a half pointers for each node.
constexpr std::size_t kTableShare = sizeof(PuctNode) / (3 * sizeof(void*) / 2);
constexpr std::uint64_t kNoKey = 0;

}  // namespace

NodeGraph::NodeGraph(std::size_t bytes, MemoryBudget* shared)
    : pool_(bytes_for_nodes(bytes), shared), chains_(kFirstChains) {}

std::size_t NodeGraph::bytes_for_nodes(std::size_t bytes) {
  return bytes - bytes / kTableShare;
}

NodeGraph::Found NodeGraph::find_or_add(std::uint64_t key) {
  key += key == kNoKey ? 1 : 0;
  const std::lock_guard lock(mutex_);
  for (PuctNode* node = chain_for(key); node != nullptr; node = node->next_with_hash) {
    if (node->key == key) {
      ++node->parents;
      return {node, false};
    }
  }
  PuctNode* node = allocate();
  if (node != nullptr) {
    if (++keyed_nodes_ > kNodesInChain * chains_.size()) {
      grow_table();
    }
    node->key = key;
    node->next_with_hash = std::exchange(chain_for(key), node);
  }
  return {node, true};
}

PuctNode* NodeGraph::add_spare() {
  const std::lock_guard lock(mutex_);
  return allocate();
}

void NodeGraph::retain(PuctNode* node) {
  const std::lock_guard lock(mutex_);
  ++node->parents;
}

void NodeGraph::release(PuctNode* node) {
  const std::lock_guard lock(mutex_);
  drop_parent(node);
}

PuctNode* NodeGraph::allocate() {
  PuctNode* node = pool_.allocate([&](PuctNode& old) {
    for (int i = 0; i < old.edge_count; ++i) {
      drop_parent(old.edges[i].child);
    }
    drop_parent(old.more);
    biases_.remove(old.bias);
  });
  is_full_.set(node == nullptr);
  if (node != nullptr) {
    new (node) PuctNode{};
    node->parents = 1;
  }
  return node;
}

void NodeGraph::drop_parent(PuctNode* node) {
  if (node == nullptr || --node->parents > 0) {
    return;
  }
  if (node->key != kNoKey) {
    PuctNode** link = &chain_for(node->key);
    while (*link != node) {
      link = &(*link)->next_with_hash;
    }
    *link = node->next_with_hash;
    --keyed_nodes_;
  }
  pool_.discard(node);
  is_full_.set(false);
}

void NodeGraph::grow_table() {
  for (PuctNode* node : std::exchange(chains_, std::vector<PuctNode*>(2 * chains_.size()))) {
    while (node != nullptr) {
      node = std::exchange(node->next_with_hash, std::exchange(chain_for(node->key), node));
    }
  }
}

}  // namespace tobi
