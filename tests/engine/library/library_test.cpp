#include <cmath>
#include <future>
#include <locale>
#include <stdexcept>

#include "engine/library/include/tobi/tobi.h"
#include "rules/record/sgf_writer.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi::api {
namespace {

constexpr Limits kQuick{.playouts = 30, .threads = 1, .memory_mb = 16};

Game drawn(std::string_view diagram, const Rules& rules = kJapaneseRules, double komi = 6.5) {
  return Game::from_sgf(write_sgf(to_sgf_tree(game_from_diagram(diagram, rules, komi))));
}

template <typename Work>
std::string refusal_of(Work work) {
  try {
    work();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "accepted";
}

std::string opening_of(const PlayerOptions& options) {
  Game game({.size = 7});
  Player player(options);
  for (int move = 0; move < 6; ++move) {
    game.play(player.choose_move(game).vertex);
  }
  return game.to_sgf();
}

}  // namespace

TEST_CASE("A game keeps to its rules, and says why a move is illegal") {
  Game game = drawn(R"(
    . O . . .
    O . . . .
    . X O . .
    X O . O .
    . X O . .)");
  game.set_to_move(Color::kBlack);
  const auto refusal = [&](Vertex vertex) {
    const std::string before = game.to_sgf();
    std::string cause = refusal_of([&] { game.play(vertex); });
    CHECK_FALSE(game.is_legal(vertex));
    CHECK(game.to_sgf() == before);
    return cause;
  };
  CHECK(refusal(parse_vertex("a5")) == "A5 would be suicide");
  CHECK(refusal(parse_vertex("B2")) == "B2 is occupied");
  CHECK(refusal(parse_vertex("F1")) == "F1 is not on the board");
  CHECK(refusal({-1, 3}) == "(-1, 3) is not on the board");

  const Game copy = game;
  game.play({2, 1});
  CHECK(game.moves() == std::vector<Move>{{Color::kBlack, parse_vertex("C2")}});
  CHECK(game.prisoners(Color::kBlack) == 1);
  CHECK_FALSE(game.stone_at({1, 1}));
  CHECK(copy.stone_at({1, 1}) == Color::kWhite);
  CHECK(refusal({1, 1}) == "B2 would take the ko back at once");

  game.play(kPass);
  CHECK_FALSE(game.is_over());
  game.play(parse_vertex("pass"));
  CHECK(game.is_over());
  CHECK(Game::from_sgf(game.to_sgf()).moves() == game.moves());
  while (game.undo()) {
  }
  CHECK(game.to_sgf() == copy.to_sgf());
}

TEST_CASE("Komi follows the rules and the handicap") {
  CHECK(Game().size() == 19);
  CHECK(Game().komi() == 6.5);
  CHECK(Game({.rules = "chinese"}).komi() == 7.5);
  CHECK(Game({.komi = -3, .handicap = 2}).komi() == -3);
  CHECK(Game({.handicap = 1}).to_move() == Color::kBlack);
  const Game game({.size = 9, .handicap = 2});
  CHECK(game.komi() == 0.5);
  CHECK(game.to_move() == Color::kWhite);
  CHECK(game.stone_at(parse_vertex("G7")) == Color::kBlack);
}

TEST_CASE("Bad input is refused with its cause") {
  using Catch::Matchers::StartsWith;
  const auto game = [](const GameOptions& options) { return refusal_of([&] { Game{options}; }); };
  CHECK(game({.size = 26}) == "size must be from 1 to 25, not 26");
  CHECK(game({.size = 2, .handicap = 4}) == "handicap must be from 0 to 3, not 4");
  CHECK_THAT(game({.komi = NAN}), StartsWith("komi must be"));
  CHECK_THAT(game({.rules = "chess"}), StartsWith("rules must be one of japanese, "));

  const auto player = [](const PlayerOptions& options) {
    return refusal_of([&] { Player{options}; });
  };
  CHECK_THAT(player({.rank = "99d"}), StartsWith("rank must be"));
  CHECK_THAT(player({.limits = {.seconds = 0}}), StartsWith("seconds must be"));
  CHECK_THAT(player({.limits = {.seconds = INFINITY}}), StartsWith("seconds must be"));
  CHECK_THAT(player({.limits = {.playouts = -1}}), StartsWith("playouts must be"));
  CHECK_THAT(player({.limits = {.threads = 0}}), StartsWith("threads must be"));
  CHECK_THAT(player({.limits = {.memory_mb = 0}}), StartsWith("memory must be"));

  CHECK_THROWS_AS(parse_vertex("I5"), std::invalid_argument);
  CHECK_THROWS_AS(Game::from_sgf("no record"), std::invalid_argument);
  CHECK_THROWS_AS(Game::from_sgf("(;SZ[9];B[aa];W[aa])"), std::invalid_argument);
  CHECK(refusal_of([] { return Game().stone_at(kPass); }) == "pass is not on the board");
  CHECK(refusal_of([] { count(Game(), {{3, 3}}); }) == "there is no stone at D4");
  CHECK(refusal_of([] { solve(Game()); }) == "there are no stones on the board");
  CHECK(refusal_of([] { solve(drawn(kFiveInAtari), Vertex{0, 0}); }) == "there is no stone at A1");
}

TEST_CASE("A player saves its stones, and passes when the game is over") {
  Player player({.limits = kQuick, .seed = 1, .may_resign = false});
  Game fight = drawn(kFiveInAtari);
  fight.set_to_move(Color::kBlack);
  CHECK(to_string(player.choose_move(fight).vertex) == "H5");

  Game ended = drawn(kTwoTerritories);
  ended.set_to_move(Color::kWhite);
  ended.play(kPass);
  CHECK(player.choose_move(ended).vertex == kPass);
}

TEST_CASE("A player resigns a lost game, unless it may not") {
  for (const bool may_resign : {true, false}) {
    Game game({.size = 7, .komi = 100});
    Player player({.limits = kQuick, .seed = 1, .may_resign = may_resign});
    Choice choice;
    while (!game.is_over() && !(choice = player.choose_move(game)).resigns) {
      game.play(choice.vertex);
    }
    CHECK(choice.resigns == may_resign);
  }
}

TEST_CASE("A player that is told to stop still moves") {
  const std::atomic<bool> stop = true;
  const Game game({.size = 9});
  Player player({.limits = {.playouts = 1'000'000'000, .threads = 1}});
  CHECK(game.is_legal(player.choose_move(game, &stop).vertex));
}

TEST_CASE("Players on different threads do not disturb each other") {
  const PlayerOptions options{.rank = "20k", .limits = kQuick, .seed = 1};
  auto other = std::async(std::launch::async, opening_of, options);
  const std::string opening = opening_of(options);
  CHECK(other.get() == opening);
  CHECK(opening_of({.rank = "20k", .limits = kQuick, .seed = 2}) != opening);
}

TEST_CASE("The count finds the dead stones, or takes them as given") {
  const Game game = drawn(kTwoTerritories);
  const Score score = count(game);
  CHECK(score.is_finished);
  CHECK(score.dead == std::vector{parse_vertex("A5")});
  CHECK(score.black_territory.size() == 26);
  CHECK(score.white_territory.size() == 17);
  CHECK(score.black == 27);
  CHECK(score.white == 23.5);
  CHECK(score.result == "B+3.5");
  CHECK(count(game, {}).dead.empty());
  CHECK(count(game, {parse_vertex("A5"), parse_vertex("F1")}).dead.size() == 20);
}

TEST_CASE("A problem is solved for either side") {
  Game problem = drawn(R"(
    . . . . . . .
    . . . . . . .
    . . . . . . .
    . . . . . . .
    X X X X X . .
    O O O O X . .
    . . . O X . .)");
  for (const auto& [mover, fate] :
       {std::pair{Color::kBlack, Fate::kDead}, {Color::kWhite, Fate::kAlive}}) {
    problem.set_to_move(mover);
    const Solution solution = solve(problem, {}, {.playouts = 200, .threads = 1, .memory_mb = 16});
    CHECK(problem.stone_at(solution.target) == Color::kWhite);
    CHECK(solution.fate == fate);
    CHECK(to_string(solution.line.at(0)) == "B1");
  }
}

TEST_CASE("A problem's file gives the position before its solution") {
  const Game problem = Game::from_problem("(;SZ[9]AB[ah]AW[bi];W[ai];B[bh])");
  CHECK(problem.moves().empty());
  CHECK(problem.to_move() == Color::kWhite);
}

TEST_CASE("The host program's locale changes no number") {
  struct Comma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
  };
  const std::locale before = std::locale::global(std::locale(std::locale::classic(), new Comma));
  const std::string record = Game({.komi = 5.5}).to_sgf();
  const double komi = Game::from_sgf("(;KM[5.5])").komi();
  const std::string refusal = refusal_of([] { Player({.limits = {.seconds = 0.5}}); });
  std::locale::global(before);
  CHECK(record.find("KM[5.5]") != std::string::npos);
  CHECK(komi == 5.5);
  CHECK(refusal == "accepted");
}

TEST_CASE("The library reads a book of problems, with their targets") {
  const std::string stones = "AB[ag:eg][eh][ei]AW[ah:dh][di]AW[ec:ic][eb][ea]AB[fb:ib][fa]";
  const std::vector<Game> book =
      Game::from_problems("(;SZ[9](;PL[B]MA[gb]" + stones + ")(;MA[bh]" + stones + "))");
  REQUIRE(book.size() == 3);
  CHECK(to_string(solve(book[0], {}, {.playouts = 100, .threads = 1}).line.at(0)) == "H9");
  CHECK(book[2].to_move() == Color::kWhite);
  CHECK(book[2].notes().size() == 2);
}

}  // namespace tobi::api
