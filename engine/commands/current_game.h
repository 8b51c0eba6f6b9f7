#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "rules/game.h"

namespace tobi {

// The game in progress, with what outlives it or lies outside the rules: the komi that was asked
// for, trial moves, and whether a handicap is really one.
class CurrentGame {
 public:
  explicit CurrentGame(const Rules& rules) : game_(19, rules, rules.usual_komi) {}

  const Game& get() const { return game_; }

  void start(int size);
  void load(Game game);

  // Throws std::runtime_error if it is too large.
  void set_komi(double komi);
  // Until a komi is set, the rules bring their usual one.
  void set_rules(const Rules& rules);

  // These three need an empty board.
  void place_handicap(std::span<const Vertex> stones);
  // Sabaki sends the black stones of any diagram as a free handicap. These stones stop counting
  // as one while White's first two moves come in a row.
  void place_claimed_handicap(std::span<const Vertex> stones);
  void set_up(std::span<const Move> stones);
  void set_to_move(Color color) { game_.set_to_move(color); }

  // Throws std::runtime_error once the game has reached its limit.
  void require_room_for_move() const;
  // As Game::play, within that limit. Some clients send a handicap as Black's opening moves, so 2
  // to 9 of them on an empty board count as one while a single White stone follows them.
  void play(Move move);
  // There must be that many.
  void undo(std::size_t moves);

  void play_trial(Move move);
  // Takes back the latest trial move, if there is one, and whatever followed it.
  bool undo_trial();

 private:
  void review_handicap();

  Game game_;
  bool has_komi_ = false;
  bool has_started_empty_ = true;
  std::optional<int> claimed_handicap_;
  std::vector<std::size_t> moves_before_trials_;
};

}  // namespace tobi
