#pragma once

#include <tuple>
#include <utility>

#include "ai/search.h"

namespace tobi {

// The nodes that are kept from one search to the next, and the game that they belong to. The
// policy, Puct or Rave, owns the nodes.
template <typename Policy>
class Tree {
 public:
  template <typename... Arguments>
  explicit Tree(std::in_place_t /*policy*/, Arguments&&... arguments)
      : policy_(std::forward<Arguments>(arguments)...) {}

  Policy& policy() { return policy_; }

  // Keeps the subtree for `color` to move in this game, if the moves since the last call lead
  // there.
  void advance(const Game& game, Color color) {
    bool leads_there = continues(game);
    for (std::size_t i = moves_.size(); leads_there && i < game.moves().size(); ++i) {
      leads_there = game.moves()[i].color == to_move_;
      policy_.keep_subtree(game.moves()[i].vertex);
      to_move_ = opponent(to_move_);
    }
    if (!leads_there || color != to_move_) {
      policy_.clear();
    }
    moves_ = game.moves();
    to_move_ = color;
    terms_ = terms_of(game);
  }

 private:
  using Terms = std::tuple<int, Rules, double, std::vector<Move>>;

  static Terms terms_of(const Game& game) {
    return {game.size(), game.rules(), game.white_bonus(), game.set_up_stones()};
  }

  bool continues(const Game& game) const {
    return terms_ == terms_of(game) && game.moves().size() >= moves_.size() &&
           std::equal(moves_.begin(), moves_.end(), game.moves().begin());
  }

  Policy policy_;
  Terms terms_;
  std::vector<Move> moves_;
  Color to_move_ = Color::kBlack;
};

}  // namespace tobi
