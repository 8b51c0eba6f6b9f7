#include "engine/core/match/terms.h"

#include <algorithm>
#include <cstdlib>

#include "engine/core/text/text.h"

namespace tobi {
namespace {

// A rank makes less difference to a game on a small board.
int ranks_in_a_step(int size) {
  return size < 19 ? 2 : 1;
}

Terms moved(Terms terms, int direction, int size) {
  if (terms.handicap == 0 && (direction > 0 || terms.rank > Rank::weakest())) {
    terms.rank = terms.rank.raised(direction * ranks_in_a_step(size));
  } else {
    terms.handicap = std::clamp(terms.handicap - direction, 0, largest_handicap(size));
  }
  return terms;
}

}  // namespace

Standing after_game(const Standing& standing, int outcome, int games_to_move, int size) {
  const int streak = outcome + (standing.streak * outcome > 0 ? standing.streak : 0);
  if (std::abs(streak) < games_to_move) {
    return {standing.terms, streak};
  }
  return {moved(standing.terms, outcome, size), 0};
}

int largest_handicap(int size) {
  return std::max(1, size * size / 9);
}

std::string opponent_text(Rank rank) {
  return "Tobi at " + (rank == Rank::max() ? "full strength" : to_string(rank));
}

std::string terms_text(const Terms& terms) {
  const int stones = std::abs(terms.handicap);
  const std::string taker = terms.handicap > 0 ? "you" : "Tobi";
  return opponent_text(terms.rank) + (stones == 0 ? ", even"
                                      : stones == 1
                                          ? ", with the first move for " + taker
                                          : ", with " + counted(stones, "stone") + " for " + taker);
}

std::string standing_text(const Standing& standing) {
  const int streak = standing.streak;
  const std::string run = streak > 0 ? " You have won " : " You have lost ";
  return "Next game: " + terms_text(standing.terms) + '.' +
         (streak == 0 ? "" : run + std::to_string(std::abs(streak)) + " in a row on these terms.");
}

}  // namespace tobi
