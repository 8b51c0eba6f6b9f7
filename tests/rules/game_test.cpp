#include "rules/game.h"

#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

Move black(std::string_view name) {
  return {Color::kBlack, at(name)};
}

Move white(std::string_view name) {
  return {Color::kWhite, at(name)};
}

constexpr std::string_view kKo = R"(
    . . . . .
    . X O . .
    X O . O .
    . X O . .
    . . . . .)";

}  // namespace

TEST_CASE("A move captures every chain that it leaves without liberties") {
  Game game = game_from_diagram(R"(
    . . . . .
    . . . . .
    . . . . .
    X X O X .
    O O . O X)");
  play(game, "B C1");
  CHECK(game.prisoners(Color::kBlack) == 3);
  CHECK(to_vertices(game.board().stones(Color::kWhite)) == vertices("C2"));
}

TEST_CASE("A ko may be retaken only after another move") {
  Game game = game_from_diagram(kKo, kJapaneseRules);
  play(game, "B C3");
  CHECK(game.check(white("B3")) == Legality::kKo);
  CHECK(game.check(black("B3")) == Legality::kLegal);
  play(game, "W E5, B E1");
  CHECK(game.check(white("B3")) == Legality::kLegal);
  game.undo();
  game.undo();
  CHECK(game.check(white("B3")) == Legality::kKo);
}

TEST_CASE("A snapback is no ko") {
  Game game = game_from_diagram(R"(
    . . . . .
    . . . . .
    X X X X .
    O O O X .
    . . O X .)");
  play(game, "B B1, W A1, B B1");
  CHECK(game.prisoners(Color::kBlack) == 5);
}

TEST_CASE("Only some rule sets allow suicide, and none of a single stone") {
  constexpr std::string_view kDiagram = R"(
    . O . . .
    O . . . .
    . . . . .
    O O . . .
    X . O . .)";
  for (const Rules& rules : kRuleSets) {
    CAPTURE(rules.name);
    const Game game = game_from_diagram(kDiagram, rules);
    const bool allows = rules.name == "new-zealand" || rules.name == "tromp-taylor";
    CHECK(game.check(black("B1")) == (allows ? Legality::kLegal : Legality::kSuicide));
    CHECK(game.check(black("A5")) == Legality::kSuicide);
    CHECK_FALSE(game.is_legal_everywhere(black("B1")));
  }
  Game game = game_from_diagram(kDiagram, kTrompTaylorRules);
  play(game, "B B1");
  CHECK(game.prisoners(Color::kWhite) == 2);
  CHECK_FALSE(game.stone_at(at("A1")));
}

TEST_CASE("Sending two and returning one is barred by positional superko alone") {
  for (const Rules& rules : kRuleSets) {
    CAPTURE(rules.name);
    Game game = game_from_diagram(R"(
      . . . . .
      . . . . .
      . . . . .
      X O O . .
      . X . O .)",
                                  rules);
    play(game, "B C1, W A1");
    const bool is_barred = rules.repetition == Repetition::kPositionalSuperko;
    CHECK(game.check(black("B1")) == (is_barred ? Legality::kSuperko : Legality::kLegal));
    CHECK_FALSE(game.is_legal_everywhere(black("B1")));
  }
}

TEST_CASE("Retaking a ko after two passes is barred by either superko") {
  for (const Rules& rules : kRuleSets) {
    CAPTURE(rules.name);
    Game game = game_from_diagram(kKo, rules);
    play(game, "B C3, W pass, B pass");
    const bool is_barred = rules.repetition != Repetition::kSimpleKo;
    CHECK(game.check(white("B3")) == (is_barred ? Legality::kSuperko : Legality::kLegal));
  }
}

TEST_CASE("Undo restores the position, the prisoners and the history") {
  Random random(2);
  Game game(4, kChineseRules, 0);
  std::vector<Game> earlier;
  while (game.moves().size() < 200) {
    const Vertex vertex{static_cast<int>(random.below(4)), static_cast<int>(random.below(4))};
    const Move move{game.to_move(), random.below(10) == 0 ? kPassVertex : vertex};
    if (game.check(move) == Legality::kLegal) {
      earlier.push_back(game);
      game.play(move);
    }
  }
  for (; !earlier.empty(); earlier.pop_back()) {
    REQUIRE(game.undo());
    const Game& expected = earlier.back();
    REQUIRE(game.board().hash() == expected.board().hash());
    REQUIRE(game.to_move() == expected.to_move());
    REQUIRE(game.prisoners(Color::kBlack) == expected.prisoners(Color::kBlack));
    REQUIRE(game.prisoners(Color::kWhite) == expected.prisoners(Color::kWhite));
    for (const Vertex vertex : to_vertices(game.board().empty())) {
      REQUIRE(game.check({game.to_move(), vertex}) == expected.check({game.to_move(), vertex}));
    }
  }
  CHECK_FALSE(game.undo());
}

TEST_CASE("Vertices are read in any letter case, and only on the board") {
  CHECK(parse_vertex("j9", 9) == Vertex{8, 8});
  CHECK(parse_vertex("Z25", 25) == Vertex{24, 24});
  CHECK(parse_vertex("PaSs", 9) == kPassVertex);
  for (const char* text : {"", "A", "I1", "A0", "A10", "K1", "A-1", "A1x", "A99999999999", "11"}) {
    CAPTURE(text);
    CHECK_FALSE(parse_vertex(text, 9));
  }
}

TEST_CASE("Rule sets are found by the names that servers use") {
  CHECK(find_rules("Japanese") == kJapaneseRules);
  CHECK(find_rules("new_zealand") == kNewZealandRules);
  CHECK(find_rules("chinese-ogs") == kChineseRules);
  CHECK_FALSE(find_rules("chess"));
}

}  // namespace tobi
