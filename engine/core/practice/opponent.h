#pragma once

#include <memory>

#include "engine/core/player/settings.h"
#include "engine/core/practice/exercise.h"

namespace tobi::practice {

struct Answer {
  enum class Kind : std::uint8_t { kFails, kGoesOn, kSolves };

  Kind kind;
  // In turn, the opponent's first: the refutation, or the one move with which the problem goes on.
  std::vector<Vertex> line{};
  std::string reason{};
};

// The other side of a problem. Each `game` is its position, and the moves that have been played
// from it. The pupil is to move.
class Opponent {
 public:
  virtual ~Opponent() = default;

  // To a legal move.
  virtual Answer answer(const Game& game, Vertex move) = 0;
  virtual Vertex right_move(const Game& game) = 0;
};

// For a capture, a rescue or a walled group, which are read out.
std::unique_ptr<Opponent> make_reading_opponent(const Exercise& exercise);
// These two may think for a second first. `settings.playouts` takes the place of their time limits.
// The first throws Refusal if neither the file nor the solver has a solution.
std::unique_ptr<Opponent> make_book_opponent(const Exercise& exercise, const Settings& settings);
std::unique_ptr<Opponent> make_game_opponent(const Exercise& exercise, const Settings& settings,
                                             int skill);

}  // namespace tobi::practice
