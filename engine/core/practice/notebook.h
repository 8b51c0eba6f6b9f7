#pragma once

#include <chrono>
#include <set>

#include "engine/core/practice/exercise.h"
#include "rules/random.h"

namespace tobi::practice {

using Day = std::chrono::sys_days;

// "2026-12-30". The reader throws std::invalid_argument with what it expects.
std::string day_text(Day day);
Day read_day(std::string_view text);

// A problem that is to come back.
struct Card {
  // Turned, and with the colours swapped, so that the pupil remembers the idea and not the point.
  Exercise as_shown() const;

  Exercise exercise;
  Day due;
  int showings = 0;
  int streak = 0;  // Solved so often in a row, on different days.
};

// What practice remembers of one pupil.
struct Notebook {
  // The grade that suits them, on the human network's scale.
  int skill() const;

  // A mistake from a game is due at once, unless it is known.
  void add(const Exercise& exercise, Day today);
  // In these two, `exercise` may be turned. The card is null unless it is to come back.
  const Card* card_for(const Exercise& exercise) const;
  void record(const Exercise& exercise, bool is_solved, Day today);

  // "Problem 3, 12k, once more". `name` is for one that has no origin.
  std::string title_of(const Exercise& exercise, const std::string& name) const;
  // "This problem comes back tomorrow.", if it does.
  std::string return_text(const Exercise& exercise, Day today) const;
  // Takes in the same pupil's notebook from elsewhere.
  void merge(const Notebook& other);

  // The card that has waited longest, or else a built-in problem near `skill` that is new to the
  // pupil, as long as there are any. Nothing in `passed_over` is chosen; it holds identities.
  std::optional<Exercise> choose(Day today, std::optional<Theme> theme,
                                 const std::set<std::string>& passed_over, Random& random) const;

  double level = 0;
  int graded_answers = 0;  // Those that have moved the level.
  std::vector<Card> cards;
  std::set<std::string> seen;   // The identities of all the problems that were tried.
  std::set<std::string> games;  // Those whose mistakes have been taken up.
  std::string source;  // What it was read from. Fields that someone has added there are kept.
};

std::string write_notebook(const Notebook& notebook);
// Throws std::runtime_error with the cause.
Notebook read_notebook(std::string bytes);

}  // namespace tobi::practice
