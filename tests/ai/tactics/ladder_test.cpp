#include "ai/network/evaluator.h"
#include "ai/search.h"
#include "ai/tactics/ladder_map.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

// White's stone is in atari, and the chase would run to the lower left.
struct Ladder {
  std::string_view attackers;
  std::string_view runner;
  std::string_view escape;
  std::string_view others;  // White's, out of the way.
  std::string_view breaker;
};

constexpr std::array kLadders{Ladder{"J10 K11 L9 L10", "K10", "K9", "Q16 Q4 D16", "D4"},
                              Ladder{"P16 Q17 R15 R16", "Q16", "Q15", "Q4 D16", "D3"}};

Game set_up(const Ladder& ladder, int symmetry, bool has_breaker) {
  std::vector<Move> stones;
  const auto add = [&](Color color, std::string_view names) {
    for (const Vertex vertex : vertices(names)) {
      stones.push_back({color, turned(vertex, symmetry, 19)});
    }
  };
  add(Color::kBlack, ladder.attackers);
  add(Color::kWhite, ladder.runner);
  add(Color::kWhite, ladder.others);
  add(Color::kWhite, has_breaker ? ladder.breaker : "");
  Game game(19, kChineseRules, 7.5);
  game.set_up(stones);
  game.set_to_move(Color::kWhite);
  return game;
}

// Whether White would run, given no other choice but to pass.
bool would_run(const Game& game, Vertex escape, std::int64_t playouts) {
  SearchRequest request;
  request.color = Color::kWhite;
  request.limits.playouts = playouts;
  std::vector<Vertex> others = to_vertices(game.board().empty());
  std::erase(others, escape);
  others.push_back(kPassVertex);
  request.filters = {{MoveFilter::Kind::kAvoid, Color::kWhite, others}};
  return Search({}).run(game, request).candidates.front().move == escape;
}

}  // namespace

TEST_CASE("The search runs in a ladder only if it is broken, whichever way it is turned") {
  for (const Ladder& ladder : kLadders) {
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const Vertex escape = turned(at(ladder.escape), symmetry, 19);
      for (const int playouts : {1, 10}) {
        CAPTURE(ladder.runner, symmetry, playouts);
        CHECK_FALSE(would_run(set_up(ladder, symmetry, false), escape, playouts));
        CHECK(would_run(set_up(ladder, symmetry, true), escape, playouts));
      }
    }
  }
}

TEST_CASE("Running in a ladder may be a ko threat") {
  Game game = set_up(kLadders[0], 0, false);
  play(game, "W T18, B T17, W S19, B S18, W R18, B T19");
  REQUIRE(game.check({Color::kWhite, at("T18")}) == Legality::kKo);
  CHECK(would_run(game, at("K9"), 1));
}

TEST_CASE("The ladder map shows who is caught, and by which atari") {
  const Game game = game_from_diagram(R"(
    . . . . . . . . .
    . . . . . X . . .
    . . . . . O X . .
    . . . . . . X . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)");
  const auto for_black = map_ladders(game.board(), Color::kBlack);
  CHECK(for_black.stones == points("F7"));
  CHECK(for_black.ataris == points("E7"));
  CHECK(for_black.escapes.none());
  CHECK(map_ladders(game.board(), Color::kWhite).ataris.none());
}

TEST_CASE("A chain that can capture an attacker is not caught, unless that is a snapback") {
  const Game escapes = game_from_diagram(R"(
    . . . . . .
    . . . . . .
    . . . . . .
    . O . . . .
    . O X X X .
    . X O . X .)");
  const auto is_caught = [](const Game& game, std::string_view stone) {
    return map_ladders(game.board(), Color::kWhite).stones.test(GameGrid::point(at(stone)));
  };
  CHECK_FALSE(is_caught(escapes, "C1"));
  const Game snapback = game_from_diagram(R"(
    . . . . . .
    . . . . . .
    . . . . . .
    X X X . . .
    O O X X . .
    X . X . . .)");
  CHECK(is_caught(snapback, "A2"));
}

}  // namespace tobi
