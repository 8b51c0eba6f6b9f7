#include "engine/core/match/terms.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

// `results` are W, L and D.
Terms after(const Terms& start, std::string_view results, int games_to_move = 4, int size = 19) {
  Standing standing{start};
  for (const char result : results) {
    standing = after_game(standing,
                          result == 'W'   ? 1
                          : result == 'L' ? -1
                                          : 0,
                          games_to_move, size);
  }
  return standing.terms;
}

constexpr Rank kRank = Rank::kyu(10);

}  // namespace

TEST_CASE("Four results alike in a row move the handicap by a stone") {
  CHECK(after({kRank, 3}, "WWW") == Terms{kRank, 3});
  CHECK(after({kRank, 3}, "WWWW") == Terms{kRank, 2});
  CHECK(after({kRank, 3}, "WWWWWWW") == Terms{kRank, 2});
  CHECK(after({kRank, 3}, "WLLLL") == Terms{kRank, 4});
  CHECK(after({kRank, 3}, "WWWLWWWDWWW") == Terms{kRank, 3});
  CHECK(after({kRank, 3}, "WWW", 3) == Terms{kRank, 2});
}

TEST_CASE("Without stones the rank moves, and below the weakest rank come stones") {
  CHECK(after({kRank, 1}, "WWWWWWWW") == Terms{Rank::kyu(9), 0});
  CHECK(after({kRank, 0}, "LLLL") == Terms{Rank::kyu(11), 0});
  CHECK(after({kRank, 0}, "WWWW", 4, 9) == Terms{Rank::kyu(8), 0});
  CHECK(after({Rank::weakest(), 0}, "LLLL") == Terms{Rank::weakest(), 1});
  CHECK(after({Rank::max(), 0}, "WWWW") == Terms{Rank::max(), 0});
  CHECK(after({kRank, 9}, "LLLL", 4, 9) == Terms{kRank, 9});
}

}  // namespace tobi
