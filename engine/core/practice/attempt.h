#pragma once

#include "engine/core/practice/opponent.h"
#include "engine/core/text/exhibit.h"

namespace tobi::practice {

// A pupil's work on one problem.
class Attempt {
 public:
  // All that it takes to go on later.
  struct Progress {
    std::vector<Vertex> moves;  // In turn, without those that were taken back.
    int hints = 0;
    bool is_over = false;
    bool is_missed = false;  // The pupil has gone wrong, or been shown where to play.
  };

  // Reasons are worded for `skill`. Throws std::runtime_error if the problem cannot be posed.
  Attempt(Exercise exercise, const Settings& settings, int skill);

  const Exercise& exercise() const { return exercise_; }
  bool is_over() const { return progress_.is_over; }
  bool is_missed() const { return progress_.is_missed; }
  const Progress& progress() const { return progress_; }
  // Throws Refusal if its moves cannot be played.
  void resume(const Progress& progress);

  // The position in which the pupil is to move.
  Exhibit question() const;
  // A move that fails is refuted, and then taken back. Throws Refusal if it is illegal.
  Exhibit play(Vertex move);
  // First the theme, then up to three points to choose from, then the move.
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
  Progress progress_;
};

}  // namespace tobi::practice
