#include "rules/handicap.h"

#include <set>

#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {

TEST_CASE("Fixed handicaps stand where GTP puts them") {
  CHECK(fixed_handicap(19, 2) == vertices("D4 Q16"));
  CHECK(fixed_handicap(19, 3) == vertices("D4 Q16 D16"));
  CHECK(fixed_handicap(19, 5) == vertices("D4 Q16 D16 Q4 K10"));
  CHECK(fixed_handicap(19, 6) == vertices("D4 Q16 D16 Q4 D10 Q10"));
  CHECK(fixed_handicap(19, 7) == vertices("D4 Q16 D16 Q4 D10 Q10 K10"));
  CHECK(fixed_handicap(19, 9) == vertices("D4 Q16 D16 Q4 D10 Q10 K4 K16 K10"));
  CHECK(fixed_handicap(13, 4) == vertices("D4 K10 D10 K4"));
  CHECK(fixed_handicap(12, 2) == vertices("C3 K10"));
  CHECK(fixed_handicap(9, 5) == vertices("C3 G7 C7 G3 E5"));
}

TEST_CASE("Small and even boards take fewer fixed stones") {
  CHECK(max_fixed_handicap(6) == 0);
  CHECK(max_fixed_handicap(7) == 4);
  CHECK(max_fixed_handicap(9) == 9);
  CHECK(max_fixed_handicap(18) == 4);
}

TEST_CASE("A free handicap has as many distinct points as asked for") {
  for (const int size : {2, 3, 5, 8, 9, 19}) {
    for (const int stones : {2, 3, std::min(30, size * size - 1), size * size - 1}) {
      const std::vector<Vertex> placed = free_handicap(size, stones);
      CHECK(std::ssize(std::set(placed.begin(), placed.end())) == stones);
      CHECK(std::all_of(placed.begin(), placed.end(),
                        [&](Vertex vertex) { return vertex.is_on_board(size); }));
    }
  }
}

TEST_CASE("Beyond nine stones, 19x19 follows the Japanese pattern") {
  std::vector<Vertex> expected = fixed_handicap(19, 9);
  for (const char* more : {"G7 G13 N7 N13", "C3 C17 R3 R17", "C10 K3 K17 R10"}) {
    std::ranges::copy(vertices(more), std::back_inserter(expected));
    CHECK(std::ranges::is_permutation(free_handicap(19, std::ssize(expected)), expected));
  }
}

TEST_CASE("White moves first after a handicap, which undo leaves alone") {
  Game game(9, kChineseRules, 0.5);
  game.place_handicap(fixed_handicap(9, 4));
  CHECK(game.to_move() == Color::kWhite);
  CHECK(game.white_bonus() == 4.5);
  CHECK_FALSE(game.undo());
  game.set_rules(kAgaRules);
  CHECK(game.white_bonus() == 3.5);
  game.set_rules(kJapaneseRules);
  CHECK(game.white_bonus() == 0.5);
}

TEST_CASE("Three stones by custom leave the upper left open, and GTP's leave the lower right") {
  CHECK(free_handicap(19, 3) == std::vector<Vertex>{{3, 3}, {15, 15}, {15, 3}});
  CHECK(free_handicap(9, 3) == std::vector<Vertex>{{2, 2}, {6, 6}, {6, 2}});
  CHECK(fixed_handicap(19, 3) == std::vector<Vertex>{{3, 3}, {15, 15}, {3, 15}});
}

}  // namespace tobi
