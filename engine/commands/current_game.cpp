#include "engine/commands/current_game.h"

#include <cmath>
#include <stdexcept>

namespace tobi {
namespace {

constexpr int kLongestHandicapRun = 9;

// The stones that `color` plays in a row at the start, counted only until they are too many.
int opening_run(std::span<const Move> moves, Color color) {
  int run = 0;
  while (run < std::ssize(moves) && run <= kLongestHandicapRun && moves[run].color == color &&
         !moves[run].vertex.is_pass()) {
    ++run;
  }
  return run;
}

}  // namespace

void CurrentGame::start(int size) {
  game_ = Game(size, game_.rules(), game_.komi());
  has_started_empty_ = true;
  claimed_handicap_.reset();
  moves_before_trials_.clear();
}

void CurrentGame::load(Game game) {
  start(game.size());
  game_ = std::move(game);
  has_started_empty_ = false;
  has_komi_ = true;
}

void CurrentGame::set_komi(double komi) {
  if (std::abs(komi) > kLargestKomi) {
    throw std::runtime_error("the komi is beyond a million points");
  }
  game_.set_komi(komi);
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
  has_started_empty_ = false;
}

void CurrentGame::place_claimed_handicap(std::span<const Vertex> stones) {
  place_handicap(stones);
  claimed_handicap_ = game_.handicap();
}

void CurrentGame::set_up(std::span<const Move> stones) {
  start(game_.size());
  game_.set_up(stones);
  has_started_empty_ = stones.empty();
}

void CurrentGame::require_room_for_move() const {
  if (std::ssize(game_.moves()) >= kMaxGameMoves) {
    throw std::runtime_error("game too long: the limit is " + std::to_string(kMaxGameMoves) +
                             " moves");
  }
}

void CurrentGame::play(Move move) {
  require_room_for_move();
  game_.play(move);
  review_handicap();
}

void CurrentGame::undo(std::size_t moves) {
  for (; moves > 0; --moves) {
    game_.undo();
  }
  while (!moves_before_trials_.empty() && moves_before_trials_.back() >= game_.moves().size()) {
    moves_before_trials_.pop_back();
  }
  review_handicap();
}

void CurrentGame::play_trial(Move move) {
  play(move);
  moves_before_trials_.push_back(game_.moves().size() - 1);
}

bool CurrentGame::undo_trial() {
  if (moves_before_trials_.empty()) {
    return false;
  }
  undo(game_.moves().size() - moves_before_trials_.back());
  return true;
}

void CurrentGame::review_handicap() {
  const std::span<const Move> moves = game_.moves();
  if (claimed_handicap_) {
    const bool is_diagram = opening_run(moves, Color::kWhite) >= 2;
    game_.set_handicap(is_diagram ? 0 : *claimed_handicap_);
  } else if (has_started_empty_) {
    const int run = opening_run(moves, Color::kBlack);
    const bool is_handicap = run >= 2 && run <= kLongestHandicapRun &&
                             opening_run(moves.subspan(run), Color::kWhite) == 1;
    game_.set_handicap(is_handicap ? run : 0);
  }
}

}  // namespace tobi
