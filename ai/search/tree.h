#pragma once

#include <tuple>
#include <utility>

#include "ai/network/advice.h"
#include "ai/network/network.h"
#include "ai/search/node_pool.h"
#include "ai/search/objective.h"
#include "rules/game.h"

namespace tobi {

// The nodes that are kept from one search to the next, and the game that they belong to.
template <int N>
class Tree {
 public:
  // Without a network, the search is by playouts alone.
  Tree(std::size_t bytes, const Network* network)
      : network_(network), cache_(cache_bytes(bytes)), pool_(bytes - cache_bytes(bytes)) {}

  const Network* network() const { return network_; }
  AdviceCache<N>& cache() { return cache_; }
  NodePool<N>& pool() { return pool_; }
  // Null when nothing is kept.
  Node<N>* root() const { return root_; }
  void set_root(Node<N>* root) { root_ = root; }

  // What the nodes' values were measured by.
  Objective& objective() { return objective_; }

  void clear() {
    if (root_ != nullptr) {
      pool_.discard(std::exchange(root_, nullptr));
    }
  }

  // Keeps the subtree for `color` to move in this game, if the moves since the last call lead
  // there.
  void advance(const Game& game, Color color) {
    if (!continues(game)) {
      clear();
    }
    for (std::size_t i = moves_.size(); root_ != nullptr && i < game.moves().size(); ++i) {
      descend(game.moves()[i]);
    }
    if (color != to_move_) {
      clear();
    }
    moves_ = game.moves();
    to_move_ = color;
    terms_ = terms_of(game);
  }

 private:
  using Terms = std::tuple<int, Rules, double, std::vector<Move>>;

  std::size_t cache_bytes(std::size_t all) const { return network_ != nullptr ? all / 8 : 0; }

  static Terms terms_of(const Game& game) {
    return {game.size(), game.rules(), game.white_bonus(), game.set_up_stones()};
  }

  bool continues(const Game& game) const {
    return terms_ == terms_of(game) && game.moves().size() >= moves_.size() &&
           std::equal(moves_.begin(), moves_.end(), game.moves().begin());
  }

  void descend(Move move) {
    Node<N>* subtree = nullptr;
    if (move.color == to_move_) {
      subtree = std::exchange(root_->child[Node<N>::slot_of(Grid<N>::point(move.vertex))], nullptr);
    }
    clear();
    root_ = subtree;
    to_move_ = opponent(move.color);
  }

  const Network* network_;
  AdviceCache<N> cache_;
  NodePool<N> pool_;
  Node<N>* root_ = nullptr;
  Objective objective_;
  Terms terms_;
  std::vector<Move> moves_;
  Color to_move_ = Color::kBlack;
};

}  // namespace tobi
