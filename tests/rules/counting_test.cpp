#include "rules/counting.h"

#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

// A3 is dead, and D6 is neutral.
constexpr std::string_view kTwoWalls = R"(
    . . X . O .
    . . X X O .
    . . X X O .
    O . X X O .
    . . X X O .
    . . X X O .)";

Agreement with_dead(std::string_view names) {
  Agreement agreement;
  agreement.dead = points(names);
  return agreement;
}

TEST_CASE("Territory counting adds territory, prisoners and dead stones") {
  Game game = game_from_diagram(kTwoWalls, GENERATE(kJapaneseRules, kKoreanRules), 6.5);
  play(game, "B F6, W F5");
  const Count count = count_game(game, with_dead("A3"));
  CHECK(count.sides[0] == SideCount{.territory = 12, .dead_stones = 1});
  CHECK(count.sides[1] == SideCount{.territory = 5, .prisoners = 1, .komi = 6.5});
  CHECK(count.black_lead() == 0.5);
  CHECK(count.with_status(PointStatus::kDead) == vertices("A3"));
  CHECK(count.with_status(PointStatus::kDame) == vertices("D6"));
  CHECK(count.status(at("B3")) == PointStatus::kBlackTerritory);
  CHECK(count.status(at("F6")) == PointStatus::kWhiteTerritory);
  CHECK(count.status(at("E1")) == PointStatus::kAlive);
}

TEST_CASE("Area counting adds territory and stones, and each rule set pays for a handicap") {
  const auto [rules, handicap_points] = GENERATE(
      std::pair{kChineseRules, 3}, std::pair{kAgaRules, 2}, std::pair{kNewZealandRules, 0});
  Game game = game_from_diagram(kTwoWalls, rules, 0.5);
  game.set_handicap(3);
  play(game, "B F6, W F5");
  const Count count = count_game(game, with_dead("A3"));
  CHECK(count.sides[0] == SideCount{.territory = 12, .stones = 11});
  CHECK(count.sides[1] ==
        SideCount{.territory = 5, .stones = 7, .komi = 0.5, .handicap_points = handicap_points});
}

TEST_CASE("Under Tromp-Taylor rules every stone is alive") {
  const Count count =
      count_game(game_from_diagram(kTwoWalls, kTrompTaylorRules, 0), with_dead("A3"));
  CHECK(count.status(at("A3")) == PointStatus::kAlive);
  CHECK(count.black_lead() == 11 - 13);
}

TEST_CASE("An owed defence costs a point of territory, and nothing by area") {
  Agreement agreement = with_dead("A3");
  agreement.defences[0] = points("B1");
  CHECK(count_game(game_from_diagram(kTwoWalls, kJapaneseRules, 0), agreement).black_lead() == 6);
  CHECK(count_game(game_from_diagram(kTwoWalls, kChineseRules, 0), agreement).black_lead() == 11);
}

TEST_CASE("Points beside a seki count by area only") {
  Agreement agreement = with_dead("A3");
  agreement.seki = points("E1 E2 E3 E4 E5 E6");
  const Count japanese = count_game(game_from_diagram(kTwoWalls, kJapaneseRules), agreement);
  CHECK(japanese.status(at("E1")) == PointStatus::kSeki);
  CHECK(japanese.status(at("F1")) == PointStatus::kDame);
  CHECK(count_game(game_from_diagram(kTwoWalls), agreement).sides[1].territory == 6);
}

TEST_CASE("A point marked neutral closes a border") {
  const Game game = game_from_diagram(R"(
      . . O
      . X O
      . X O)");
  Agreement agreement;
  CHECK(count_game(game, agreement).sides[0].territory == 0);
  agreement.neutral = points("B3");
  CHECK(count_game(game, agreement).territory[0] == points("A1 A2 A3"));
}

TEST_CASE("An empty point marked dead or seki changes nothing") {
  const Game game = game_from_diagram(kTwoWalls, kJapaneseRules);
  Agreement agreement = with_dead("A3 B3 D6");
  agreement.seki = points("F1");
  CHECK(count_game(game, agreement) == count_game(game, with_dead("A3")));
}

}  // namespace
}  // namespace tobi
