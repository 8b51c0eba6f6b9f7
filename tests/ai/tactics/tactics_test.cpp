#include "ai/tactics/ladder.h"
#include "ai/tactics/nakade.h"
#include "ai/tactics/self_atari.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

Point point(std::string_view name) {
  return GameGrid::point(at(name));
}

Vertex vital_point_of(std::string_view names) {
  PointSet shape;
  for (const Vertex vertex : vertices(names)) {
    shape.set(GameGrid::point(vertex));
  }
  return GameGrid::vertex(vital_point(shape, 9));
}

constexpr std::string_view kLadder = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . X . .
    . . . . . X O X .
    . . . . . . . X .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";

}  // namespace

TEST_CASE("A ladder runs to the edge unless a stone breaks it") {
  Game game = game_from_diagram(kLadder);
  CHECK(runs_into_ladder(game.board(), point("G6")));
  play(game, "W B8");
  CHECK(runs_into_ladder(game.board(), point("G6")));
  play(game, "W C2");
  CHECK_FALSE(runs_into_ladder(game.board(), point("G6")));
}

TEST_CASE("A ladder fails when the runner can capture on the way") {
  Game game = game_from_diagram(kLadder);
  play(game, "W E6");
  CHECK_FALSE(runs_into_ladder(game.board(), point("G6")));
}

TEST_CASE("Only the atari towards the edge catches a stone on the second line") {
  const Game game = game_from_diagram(R"(
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . X X . . .
    . X O . . . .
    . . . . . . .)");
  CHECK(atari_starts_ladder(game.board(), point("C2"), point("D2")));
  Game open = game;
  play(open, "W E2");
  CHECK_FALSE(atari_starts_ladder(open.board(), point("C2"), point("C1")));
}

TEST_CASE("Dead shapes have a vital point, and living ones none") {
  CHECK(vital_point_of("C3 D3 E3") == at("D3"));
  CHECK(vital_point_of("C3 D3 D4") == at("D3"));
  CHECK(vital_point_of("C3 D3 E3 D4") == at("D3"));
  CHECK(vital_point_of("C3 D3 E3 C4 D4") == at("D3"));
  CHECK(vital_point_of("C3 D3 E3 D4 D2") == at("D3"));
  CHECK(vital_point_of("C3 D3 E3 D4 D2 E4") == at("D3"));
  CHECK(vital_point_of("A2 A1 B1 C1") == at("B1"));
  CHECK(vital_point_of("J7 J8 J9 H9") == at("J8"));
  for (const char* living : {"C3 D3 E3 F3", "C4 C3 D3 E3", "C3 D3 D4 E4", "C3 D3 E3 C4 D4 E4",
                             "A1 B1 C1 D1", "A1 B1 C1 C2"}) {
    CAPTURE(living);
    CHECK(vital_point_of(living).is_pass());
  }
}

TEST_CASE("Nakade is found only in an enclosed space") {
  const Game game = game_from_diagram(R"(
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    X X X X X X X
    O O O O X O O
    . . . O . . .)");
  CHECK(nakade_point(game.board(), point("C1"), Color::kWhite) == point("B1"));
  CHECK(nakade_point(game.board(), point("G1"), Color::kWhite) == kNoPoint);
}

TEST_CASE("A self-atari is sound only as a small sacrifice or a killing shape") {
  const Game game = game_from_diagram(R"(
    . X X X . O X
    . . X O O O X
    X X X O X X X
    O O O O X . .
    X X X X X X X
    O O O O O O X
    . X X X . O X)");
  // Straight four lives.
  CHECK(classify_self_atari(game.board(), point("E1"), Color::kBlack) == SelfAtari::kBlunder);
  CHECK(classify_self_atari(game.board(), point("E7"), Color::kWhite) == SelfAtari::kBlunder);
  CHECK(classify_self_atari(game.board(), point("A7"), Color::kWhite) == SelfAtari::kOneStone);
  CHECK(classify_self_atari(game.board(), point("B6"), Color::kBlack) == SelfAtari::kNone);

  const Game nakade = game_from_diagram(R"(
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    X X X X X X .
    O O O O O X .
    . X X . O X .)");
  CHECK(classify_self_atari(nakade.board(), point("D1"), Color::kBlack) == SelfAtari::kDeadShape);
}

}  // namespace tobi
