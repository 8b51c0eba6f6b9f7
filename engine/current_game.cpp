#include "engine/current_game.h"

#include <algorithm>

namespace tobi {

void CurrentGame::start(int size) {
  game_ = Game(size, game_.rules(), game_.komi());
  claimed_handicap_.reset();
  moves_before_trials_.clear();
}

void CurrentGame::load(Game game) {
  start(game.size());
  game_ = std::move(game);
  has_komi_ = true;
}

void CurrentGame::set_komi(double komi) {
  // Far beyond any score, and still exact in the search's arithmetic.
  constexpr double kLargestKomi = 1e6;
  game_.set_komi(std::clamp(komi, -kLargestKomi, kLargestKomi));
  has_komi_ = true;
}

void CurrentGame::set_rules(const Rules& rules) {
  game_.set_rules(rules);
  if (!has_komi_) {
    game_.set_komi(rules.usual_komi);
  }
}

void CurrentGame::place_handicap(std::span<const Vertex> stones) {
  start(game_.size());
  game_.place_handicap(stones);
}

void CurrentGame::place_claimed_handicap(std::span<const Vertex> stones) {
  place_handicap(stones);
  claimed_handicap_ = game_.handicap();
}

void CurrentGame::set_up(std::span<const Move> stones) {
  start(game_.size());
  game_.set_up(stones);
}

void CurrentGame::play(Move move) {
  game_.play(move);
  review_handicap();
}

void CurrentGame::undo(std::size_t moves) {
  for (; moves > 0; --moves) {
    game_.undo();
  }
  std::erase_if(moves_before_trials_,
                [&](std::size_t before) { return before >= game_.moves().size(); });
  review_handicap();
}

void CurrentGame::play_trial(Move move) {
  moves_before_trials_.push_back(game_.moves().size());
  play(move);
}

bool CurrentGame::undo_trial() {
  if (moves_before_trials_.empty()) {
    return false;
  }
  undo(game_.moves().size() - moves_before_trials_.back());
  return true;
}

void CurrentGame::review_handicap() {
  if (!claimed_handicap_) {
    return;
  }
  const std::vector<Move>& moves = game_.moves();
  const auto is_white_stone = [](Move move) {
    return move.color == Color::kWhite && !move.vertex.is_pass();
  };
  const bool is_diagram = moves.size() >= 2 && is_white_stone(moves[0]) && is_white_stone(moves[1]);
  game_.set_handicap(is_diagram ? 0 : *claimed_handicap_);
}

}  // namespace tobi
