#include "engine/play/handicap_progression.h"

#include <algorithm>
#include <cstdlib>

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

}  // namespace tobi
