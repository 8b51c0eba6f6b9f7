#include "ai/rank.h"

#include <algorithm>

#include "rules/text.h"

namespace tobi {

std::optional<Rank> Rank::parse(std::string_view text) {
  for (Rank rank = weakest(); rank <= max(); ++rank.step_) {
    if (to_string(rank) == lower_case(text)) {
      return rank;
    }
  }
  return std::nullopt;
}

Rank Rank::raised(int steps) const {
  return std::clamp(Rank(step_ + steps), weakest(), max());
}

std::string to_string(Rank rank) {
  const int dan = rank.steps_above(Rank::kyu(1));
  if (rank == Rank::max()) {
    return "max";
  }
  return dan > 0 ? std::to_string(dan) + 'd' : std::to_string(1 - dan) + 'k';
}

}  // namespace tobi
