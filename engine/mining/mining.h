#pragma once

#include <vector>

#include "engine/core/practice/local_reader.h"
#include "rules/random.h"

// Makes the built-in problems. Nothing here is linked into the program.

namespace tobi::practice {

// From one game that the human network plays against itself: captures and rescues of any kind, only
// ladders, or only nets and snapbacks.
std::vector<Exercise> mine_captures(Random& random);
std::vector<Exercise> mine_ladders(Random& random);
std::vector<Exercise> mine_tesuji(Random& random);

// From one random group behind a wall. Most give none.
std::vector<Exercise> mine_walled_groups(Random& random);

// Plays the problem out against the strongest resistance, from `preferred` if that works, and lists
// every move that works on the way. Returns false if it is too easy to hit one by luck.
bool add_solution(Exercise& exercise, Vertex preferred = {});
// Whether its first moves are all that work anywhere on the board, by a longer reading and by the
// strong network too.
bool is_beyond_doubt(const Exercise& exercise);
// How firmly the strong network gives the stones at stake to the pupil after this move, from -1
// to 1.
double hold_after(const Exercise& exercise, Vertex move);
inline constexpr double kClearlyHeld = 0.45;

// How unlikely people are to find the hardest of its right lines.
double difficulty(const Exercise& exercise);
// On the human network's scale.
int grade_for(double difficulty);

}  // namespace tobi::practice
