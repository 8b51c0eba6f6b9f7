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

// White's best move, of these or of all.
Candidate search_for_white(const Game& game, std::int64_t playouts,
                           const std::vector<Vertex>& allowed = {}) {
  SearchRequest request;
  request.color = Color::kWhite;
  request.limits.playouts = playouts;
  if (!allowed.empty()) {
    request.filters = {{MoveFilter::Kind::kAllow, Color::kWhite, allowed}};
  }
  return Search({.memory_mb = 8}).run(game, request).candidates.front();
}

}  // namespace

TEST_CASE("The search tells a ladder from a broken one, whichever way it is turned") {
  for (const Ladder& ladder : kLadders) {
    double extra_cost = 0;
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const Vertex escape = turned(at(ladder.escape), symmetry, 19);
      const Game caught = set_up(ladder, symmetry, false);
      const Game broken = set_up(ladder, symmetry, true);
      const auto cost_of_running = [&](const Game& game) {
        return search_for_white(game, 10).score_lead -
               search_for_white(game, 10, {escape}).score_lead;
      };
      CAPTURE(ladder.runner, symmetry);
      CHECK(search_for_white(caught, 1).move != escape);
      CHECK(search_for_white(caught, 10).move != escape);
      CHECK(cost_of_running(caught) > 1);
      extra_cost += (cost_of_running(caught) - cost_of_running(broken)) / kSymmetries;
    }
    CHECK(extra_cost > 0.5);
  }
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
