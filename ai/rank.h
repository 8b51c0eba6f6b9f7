#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include <vector>
#include "ai/prediction.h"
#include "ai/search.h"
#include "rules/random.h"

namespace tobi {

// A strength at which to play: a kyu or dan rank, or full strength.
class Rank {
 public:
  static constexpr Rank kyu(int number) { return Rank(1 - number); }
  static constexpr Rank dan(int number) { return Rank(number); }
  static constexpr Rank weakest() { return kyu(30); }
  static constexpr Rank strongest() { return dan(6); }
  static constexpr Rank max() { return Rank(strongest().step_ + 1); }

  // "30k" to "6d", or "max", in any letter case.
  static std::optional<Rank> parse(std::string_view text);

  // So many ranks stronger, but from weakest() to max().
  Rank raised(int steps) const;
  constexpr int steps_above(Rank other) const { return step_ - other.step_; }

  friend constexpr auto operator<=>(const Rank&, const Rank&) = default;

 private:
  constexpr explicit Rank(int step) : step_(step) {}

  int step_;  // 1 kyu is 0.
};

std::string to_string(Rank rank);

// The stones that a person of this rank offers: the one that they would play, and then the strong
// network's first choice, for when the first would be wasted. There may be neither. It takes a
// fixed amount of work unless time runs out, and keeps to the request's colour and filters.
// `search` must use the network.
//
// The move is drawn from what the human network expects of such a player. Beginners often overlook
// how few liberties a chain has. Higher ranks lean towards the moves that the strong network likes
// in its `prediction` for this position, and read out a few with the search.
std::vector<Vertex> imitate_rank(Rank rank, const Game& game, const Prediction& prediction,
                                 const SearchRequest& request, Search& search, Random& random);

}  // namespace tobi
