#include "engine/core/text/board_diagram.h"

#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

TEST_CASE("A diagram shows stones, star points, marks and the last move") {
  Game game(9, kJapaneseRules, 6.5);
  play(game, "B C3, W G6, B A1, W J9");
  CHECK('\n' + board_diagram(game, {{at("A1"), 'x'}, {at("G3"), 'a'}}) == R"(
   A B C D E F G H J
 9 . . . . . . . .(O)9
 8 . . . . . . . . . 8
 7 . . + . . . + . . 7
 6 . . . . . . O . . 6
 5 . . . . + . . . . 5
 4 . . . . . . . . . 4
 3 . . X . . . a . . 3
 2 . . . . . . . . . 2
 1 x . . . . . . . . 1
   A B C D E F G H J)");
}

TEST_CASE("After a pass, a diagram has no last move") {
  Game game(2, kJapaneseRules, 6.5);
  play(game, "B A1, W pass");
  CHECK(board_diagram(game) == "   A B\n 2 . . 2\n 1 X . 1\n   A B");
}

}  // namespace
}  // namespace tobi
