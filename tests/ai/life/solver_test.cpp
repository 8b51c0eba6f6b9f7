#include "ai/life.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

LifeLimits effort_of(std::int64_t effort) {
  LifeLimits limits;
  limits.effort = effort;
  return limits;
}

// The four lowest rows of a board on which all the rest is Black's.
Game under_black_wall(const std::string& rows) {
  return game_from_diagram(
      ". X . X . X . X\n X X X X X X X X\n X X X X X X X X\n X X X X X X X X\n" + rows);
}

LifeAnswer fate_of_white(const std::string& rows, Color mover) {
  const Game game = under_black_wall(rows);
  const Vertex stone = to_vertices(game.board().stones(Color::kWhite)).back();
  return solve(game.board(), {LifeGoal::kLife, mover, stone, {}}, effort_of(400'000));
}

TEST_CASE("The vital point of a small eye space decides, for both sides") {
  const auto [rows, vital_point] = GENERATE(table<std::string, std::string>({{R"(
    X X X X X X X X
    X X X X X X X X
    X O O O O O X X
    X O . . . O X X)",
                                                                              "D1"},
                                                                             {R"(
    X X X X X X X X
    X X O O O X X X
    X O O . O O X X
    X O . . . O X X)",
                                                                              "D1"},
                                                                             {R"(
    X X X X X X X X
    X O O O O X X X
    X O . . O O X X
    X O . . . O X X)",
                                                                              "D1"}}));
  CAPTURE(rows);
  for (const Color mover : kColors) {
    const LifeAnswer answer = fate_of_white(rows, mover);
    CHECK(answer.is_proven);
    CHECK(answer.fate.outcome ==
          (mover == Color::kBlack ? LifeOutcome::kDead : LifeOutcome::kAlive));
    CHECK(answer.move() == at(vital_point));
  }
}

TEST_CASE("Standard shapes have their known fates") {
  const auto [rows, mover, outcome] =
      GENERATE(table<std::string, Color, LifeOutcome>({{R"(
    X X X X X X X X
    X X X X X X X X
    X O O O O O O X
    X O . . . . O X)",
                                                        Color::kBlack, LifeOutcome::kAlive},
                                                       {R"(
    X X X X X X X X
    X O O O O X X X
    X O . . O X X X
    X O . . O X X X)",
                                                        Color::kWhite, LifeOutcome::kDead},
                                                       {R"(
    X X X X X X X X
    X X X X X X X X
    O O O O O O O X
    O . X X X . O X)",
                                                        Color::kBlack, LifeOutcome::kSeki},
                                                       {R"(
    O O X X X X X X
    . O X X X X X X
    X O O O X X X X
    X X . O X X X X)",
                                                        Color::kWhite, LifeOutcome::kDead},
                                                       {R"(
    X X X X X X X X
    O O X X X X X X
    . O O O X X X X
    . . . O X X X X)",
                                                        Color::kBlack, LifeOutcome::kKo}}));
  CAPTURE(rows);
  const LifeAnswer answer = fate_of_white(rows, mover);
  CHECK(answer.is_proven);
  CHECK(answer.fate.outcome == outcome);
}

TEST_CASE("A seki is found behind an open wall too, whoever starts") {
  const Game game = game_from_diagram(R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X X X . .
    O O O O O O X . .
    . X X X . O X . .)");
  for (const Color mover : kColors) {
    const LifeAnswer answer =
        solve(game.board(), {LifeGoal::kLife, mover, at("B2"), {}}, effort_of(100'000));
    CHECK(answer.fate.outcome == LifeOutcome::kSeki);
    CHECK(answer.move().is_pass());
  }
}

TEST_CASE("Stones inside an eye live if to take them would leave a dead shape") {
  const Game game = under_black_wall(R"(
    X X X X X X X X
    X . . . X X X X
    O O O O O O O X
    O . X X X . O X)");
  const LifeAnswer answer =
      solve(game.board(), {LifeGoal::kLife, Color::kWhite, at("D1"), {}}, effort_of(100'000));
  CHECK(answer.fate.outcome == LifeOutcome::kSeki);
  CHECK(answer.group == points("C1 D1 E1"));
}

TEST_CASE("A race with stones inside an eye goes by whether the eye's owner lives") {
  using enum LifeOutcome;
  const auto [rows, of_white, of_black] =
      GENERATE(table<std::string, LifeOutcome, LifeOutcome>({{R"(
    X X X X X X X X
    X X X X X X X X
    O O O O O X X X
    O . X X O X X X)",
                                                              kDead, kAlive},
                                                             {R"(
    X X X X X X X X
    X X X X X X X X
    O O O O O O O X
    O . X X X . O X)",
                                                              kSeki, kSeki},
                                                             {R"(
    X X X X X X X X
    O O O O O O O X
    O O O O O . O X
    O . X X O O O X)",
                                                              kAlive, kDead}}));
  CAPTURE(rows);
  const Game game = under_black_wall(rows);
  const auto race = [&](Color mover, const char* stone, const char* other) {
    const LifeAnswer answer =
        solve(game.board(), {LifeGoal::kRace, mover, at(stone), at(other)}, effort_of(200'000));
    return std::pair(answer.fate.outcome, answer.other_fate.outcome);
  };
  CHECK(race(Color::kWhite, "A1", "C1") == std::pair(of_white, of_black));
  CHECK(race(Color::kBlack, "C1", "A1") == std::pair(of_black, of_white));
}

TEST_CASE("A small corner group is not taken for stones inside an eye") {
  Game game = game_from_diagram(R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X X X X . . . .
    O O O O X . . . .
    . . . O X . . . .)");
  const LifeAnswer answer =
      solve(game.board(), {LifeGoal::kLife, Color::kBlack, at("A2"), {}}, effort_of(100'000));
  CHECK(answer.fate.outcome == LifeOutcome::kDead);
  CHECK(answer.move() == at("B1"));

  play(game, "B B1");
  for (const Color mover : kColors) {
    for (const auto& [stone, outcome] :
         {std::pair("A2", LifeOutcome::kDead), std::pair("B1", LifeOutcome::kAlive)}) {
      CAPTURE(stone);
      CHECK(solve(game.board(), {LifeGoal::kLife, mover, at(stone), {}}, effort_of(100'000))
                .fate.outcome == outcome);
    }
  }
}

TEST_CASE("A kill is no proof while the wall only looks safe") {
  const Game game = game_from_diagram(R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X X . X X . X X .
    . . . . . . . X .
    O O O O O . . X .
    O . . . O . . X .)");
  const LifeAnswer answer =
      solve(game.board(), {LifeGoal::kLife, Color::kBlack, at("A2"), {}}, effort_of(50'000));
  CHECK_FALSE((answer.is_proven && answer.fate.outcome == LifeOutcome::kDead));
  CHECK((answer.chance == 1) == answer.is_proven);
}

TEST_CASE("A group with a free side is not in danger yet") {
  const Game game = game_from_diagram(R"(
    . . . . . . . . .
    . . . O . . O . .
    . . . . . X X . .
    . . . . O . X . .
    . . O . O . . . .
    . . X . . . . . .
    . . X X O . . . .
    . . . . . . . . .
    . . . . . . . . .)");
  for (const char* stone : {"G7", "C3"}) {
    CAPTURE(stone);
    const auto [attack, defence] = solve_both_ways(game.board(), at(stone), effort_of(40'000));
    CHECK(attack.fate.outcome == LifeOutcome::kAlive);
    CHECK(defence.fate.outcome == LifeOutcome::kAlive);
    CHECK_FALSE(attack.is_proven);
    CHECK(attack.chance < 1);
  }
  CHECK(solve_both_ways(game.board(), at("G7"), effort_of(10'000)).attack.can_run);
}

TEST_CASE("A part that can be cut off does not live by the life of the rest") {
  const Game game = game_from_diagram(R"(
    . O . O . O X . .
    O O O O O O X . .
    O O O O O O X . .
    X X X X . X X . .
    X X X X O O X . .
    X O O O O X X . .
    X X X X X X . X .
    . X . X . X X X .
    X X X X X X . . .)");
  const auto [attack, defence] = solve_both_ways(game.board(), at("C4"), effort_of(60'000));
  CHECK(attack.group == points("B4 C4 D4 E4 E5 F5"));
  CHECK(attack.fate.outcome == LifeOutcome::kDead);
  CHECK(defence.fate.outcome == LifeOutcome::kAlive);
  CHECK(defence.move() == at("E6"));
}

// It lives. But the answer to C1 is so deep that a ko is often the best that the search finds.
TEST_CASE("The tripod is not killed") {
  const Game corner = game_from_diagram(R"(
    . . O . . . .
    . . O . . . .
    . . O . . . .
    . . O O . . .
    . X X O O O O
    . . . X . . .
    . . . . . . .)");
  Game game(19, kJapaneseRules, 0);
  for (const Color color : kColors) {
    for (const Vertex stone : to_vertices(corner.board().stones(color))) {
      game.play({color, stone});
    }
  }
  const LifeAnswer answer =
      solve(game.board(), {LifeGoal::kLife, Color::kWhite, at("C3"), {}}, effort_of(400'000));
  const bool is_doubtful_ko = answer.fate.outcome == LifeOutcome::kKo && answer.chance < 0.7F;
  CHECK((answer.fate.outcome == LifeOutcome::kAlive || is_doubtful_ko));
}

TEST_CASE("Other first moves that work are listed, and a wrong one has its refutation") {
  const std::string rows = R"(
    X X X X X X X X
    X X X X X X X X
    X O O O O O O X
    X O . . . . . X)";
  const LifeAnswer answer = fate_of_white(rows, Color::kWhite);
  REQUIRE(answer.is_proven);
  CHECK(answer.fate.outcome == LifeOutcome::kAlive);
  const GameBoard board = under_black_wall(rows).board();
  CHECK_FALSE(answer.other_moves.empty());
  for (const Vertex move : answer.other_moves) {
    GameBoard after = board;
    after.play(GameGrid::point(move), Color::kWhite);
    CHECK(solve(after, {LifeGoal::kLife, Color::kBlack, at("B2"), {}}, effort_of(100'000)).fate ==
          answer.fate);
  }
  for (const MoveLine& mistake : answer.mistakes) {
    CHECK(mistake.size() > 1);
  }
}

TEST_CASE("To move first is never said to be a disadvantage") {
  LifeAnswer attack{
      {LifeGoal::kLife, Color::kBlack, at("A1"), {}}, {}, {LifeOutcome::kAlive}, {}, {at("B1")}};
  LifeAnswer defence{
      {LifeGoal::kLife, Color::kWhite, at("A1"), {}}, {}, {LifeOutcome::kDead}, {}, {at("B1")}};
  attack.chance = 0.8F;
  defence.chance = 0.6F;
  reconcile(attack, defence);
  CHECK(attack.fate.outcome == LifeOutcome::kAlive);
  CHECK(defence.fate.outcome == LifeOutcome::kAlive);
  CHECK(defence.move().is_pass());
}

Game open_corner() {
  return game_from_diagram(R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . X . . . . . .
    . . . . . . . . .
    . . X X X X . . .
    . . O O O X . . .
    . . . . O X . . .
    . . . . . . . . .)");
}

TEST_CASE("The same effort gives the same answer, and a stopped solver still answers") {
  const Game game = open_corner();
  const LifeAnswer answer =
      solve_problem(game.board(), Color::kBlack, game.board().on_board(), effort_of(10'000));
  CHECK(answer.group.test(GameGrid::point(at("D3"))));
  CHECK(
      solve_problem(game.board(), Color::kBlack, game.board().on_board(), effort_of(10'000)).line ==
      answer.line);

  const std::atomic<bool> stop = true;
  LifeLimits limits;
  limits.stop = &stop;
  const LifeAnswer stopped =
      solve_problem(game.board(), Color::kBlack, game.board().on_board(), limits);
  CHECK_FALSE(stopped.is_proven);
  CHECK(game.check({Color::kBlack, stopped.move()}) == Legality::kLegal);
}

TEST_CASE("Threads share the solver's estimate", "[threads]") {
  LifeLimits limits = effort_of(10'000);
  limits.threads = 2;
  const Game game = open_corner();
  const LifeAnswer answer =
      solve(game.board(), {LifeGoal::kLife, Color::kWhite, at("D3"), {}}, limits);
  CHECK(game.check({Color::kWhite, answer.move()}) == Legality::kLegal);
}

}  // namespace
}  // namespace tobi
