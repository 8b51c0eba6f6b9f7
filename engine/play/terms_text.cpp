#include "engine/play/terms_text.h"

#include <cstdlib>

#include "engine/text/text.h"

namespace tobi {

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
