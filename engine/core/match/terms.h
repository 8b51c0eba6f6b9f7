#pragma once

#include <string>

#include "ai/rank.h"

namespace tobi {

// How hard a game is for the player. A handicap of one is Black's first move against komi 0.5, and
// a negative one is Tobi's.
struct Terms {
  Rank rank = Rank::weakest();
  int handicap = 0;

  friend bool operator==(const Terms&, const Terms&) = default;
};

// A player's place in the handicap progression of one board size.
struct Standing {
  Terms terms;
  int streak = 0;  // Wins in a row, or losses as a negative number.
};

// `outcome` is 1 for a win, 0 for a draw and -1 for a loss. After `games_to_move` alike in a row,
// the handicap changes by a stone. Without stones the rank changes, for as long as it can.
Standing after_game(const Standing& standing, int outcome, int games_to_move, int size);

inline constexpr int kSmallestMatchSize = 5;

// The most stones that leave a game worth playing on this board.
int largest_handicap(int size);

// "Tobi at 12k", or "Tobi at full strength".
std::string opponent_text(Rank rank);

// "Tobi at 12k, with 3 stones for you".
std::string terms_text(const Terms& terms);

// The terms of the next game, and the run of results on them, in sentences.
std::string standing_text(const Standing& standing);

}  // namespace tobi
