#pragma once

#include "engine/core/practice/opponent.h"
#include "engine/core/text/board_diagram.h"

namespace tobi::practice {

// A board to show, and what is said of it.
struct Exhibit {
  Game game;
  BoardMarks marks;  // 'x' and 'o' are the stones at stake, and digits a line of play.
  std::vector<std::string> lines;
};

// A pupil's work on one problem.
class Attempt {
 public:
  // Reasons are worded for `skill`. Throws std::runtime_error if the problem cannot be posed.
  Attempt(Exercise exercise, const Settings& settings, int skill);

  const Exercise& exercise() const { return exercise_; }
  bool is_over() const { return is_over_; }
  // Whether the pupil has gone wrong, or been shown where to play.
  bool is_missed() const { return is_missed_; }

  // The position in which the pupil is to move.
  Exhibit question() const;
  // A move that fails is refuted, and then taken back. Throws Refusal if it is illegal.
  Exhibit play(Vertex move);
  // First the theme, then three points to choose from, then the move.
  Exhibit hint();
  // Shows the rest of the solution.
  Exhibit give_up();

 private:
  Exhibit exhibit(const Game& game, const std::vector<Vertex>& line,
                  std::vector<std::string> lines) const;

  Exercise exercise_;
  int skill_;
  Game game_;
  std::unique_ptr<Opponent> opponent_;
  int hints_ = 0;
  bool is_over_ = false;
  bool is_missed_ = false;
};

}  // namespace tobi::practice
