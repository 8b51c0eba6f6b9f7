#include "ai/capture_reader.h"

#include <algorithm>
#include <string_view>

#include "rules/random.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

constexpr int kNodes = 20'000;

Reading attack(const Game& game, std::string_view stone) {
  return read_attack(game.board(), at(stone), kNodes);
}

Reading defend(const Game& game, std::string_view stone) {
  return read_defense(game.board(), at(stone), kNodes);
}

void check(const Reading& reading, ReadResult result, std::string_view moves = "pass") {
  CHECK(reading.result == result);
  const std::vector<Vertex> accepted = vertices(moves);
  INFO("the move is " << reading.move);
  CHECK(std::count(accepted.begin(), accepted.end(), reading.move) == 1);
}

TEST_CASE("the reader follows a ladder across every size of board, and sees a stone in its path") {
  for (const int size : {9, 13, 19, 25}) {
    Game game(size, kChineseRules, 7.5);
    play(game, "W D4, B C4, B D3, B E3");
    CHECK(read_attack(game.board(), at("D4"), kQuickReadNodes).result == ReadResult::kSucceeds);
    play(game, "B D5");
    check(defend(game, "D4"), ReadResult::kFails);
    game.play({Color::kWhite, {size - 3, size - 3}});
    check(defend(game, "D4"), ReadResult::kSucceeds, "E4");
  }
}

TEST_CASE("a net captures where the ladders fail") {
  const Game game = game_from_diagram(R"(
      . . . . . . . . .
      . . . . . . . O .
      . . . . . . O . .
      . . . . . . . . .
      . . X . . . . . .
      . . X O . . . . .
      . . X X X . . . .
      . . . . . . . . .
      . . . . . . . . .)");
  check(attack(game, "D4"), ReadResult::kSucceeds, "E5");
}

TEST_CASE("a stone cannot be taken if that is a snapback") {
  Game game = game_from_diagram(R"(
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      X X X . . . .
      O O X . . . .
      . . X . . . .)");
  check(defend(game, "A2"), ReadResult::kFails);
  play(game, "B A1");
  check(attack(game, "A1"), ReadResult::kFails);
}

TEST_CASE("a chain in atari escapes by capturing a neighbour") {
  const Game game = game_from_diagram(R"(
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . X X O . . .
      X O O X O . .
      X . X . . . .)");
  check(defend(game, "B2"), ReadResult::kSucceeds, "D1");
}

TEST_CASE("whoever moves first wins an even capturing race") {
  const Game game = game_from_diagram(R"(
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . . . . . . . .
      . X X X O O O .
      . X . O X . O .
      . X . O X . O .
      . X . O X . O .)");
  check(attack(game, "D3"), ReadResult::kSucceeds, "C1 C2 C3");
  check(attack(game, "E3"), ReadResult::kSucceeds, "F1 F2 F3");
  check(defend(game, "D3"), ReadResult::kSucceeds, "F1 F2 F3");
}

TEST_CASE("the result says who must find the first ko threat") {
  Game game = game_from_diagram(R"(
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . X X O O . .
      . X O . O . .
      . X X O O . .)");
  check(attack(game, "C2"), ReadResult::kGoodKo, "D2");
  check(defend(game, "C2"), ReadResult::kSucceeds, "D2");
  play(game, "B D2");
  check(attack(game, "D2"), ReadResult::kBadKo, "C2");
}

TEST_CASE("two eyes, a seki and five liberties are safe") {
  const Game game = game_from_diagram(R"(
      . X . X O . . . .
      X X X X O . . . .
      O O O O O . . . .
      . . . . . . . . .
      . . . . . . X X .
      . . . . . . . . .
      X X X X X X X . .
      O O O O O O X . .
      . X X X . O X . .)");
  check(attack(game, "B9"), ReadResult::kFails);
  check(defend(game, "B9"), ReadResult::kSucceeds);
  check(attack(game, "A2"), ReadResult::kFails);
  check(attack(game, "B1"), ReadResult::kFails);
  check(defend(game, "A2"), ReadResult::kSucceeds);
  check(attack(game, "G5"), ReadResult::kFails);
  check(defend(game, "G5"), ReadResult::kSucceeds);
}

TEST_CASE("a living chain is not told to fill a spare eye") {
  const Game game = game_from_diagram(R"(
      . X . X . X O
      X X X X X X O
      O O O O O O O
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .)");
  check(defend(game, "B7"), ReadResult::kSucceeds, "pass");
}

TEST_CASE("the vital point kills three points in a row") {
  const Game game = game_from_diagram(R"(
      . . . . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      X X X X X . .
      O O O O X . .
      . . . O X . .)");
  check(attack(game, "A2"), ReadResult::kSucceeds, "B1");
  check(defend(game, "A2"), ReadResult::kSucceeds, "B1");
  CHECK(read_attack(game.board(), at("A2"), 3).result == ReadResult::kFails);
}

// The defender's moves are chosen from the capture's own proof, so this tries all the others.
TEST_CASE("no move on the board saves a chain that is said to be lost") {
  Random random(3);
  int lost = 0;
  for (int trial = 0; trial < 30; ++trial) {
    Game game(7, kChineseRules, 7.5);
    for (int turn = 0; turn < 36; ++turn) {
      const Move move{game.to_move(),
                      {static_cast<int>(random.below(7)), static_cast<int>(random.below(7))}};
      if (game.is_legal_everywhere(move)) {
        game.play(move);
      }
    }
    game.board().stones(Color::kBlack).for_each_region([&](const PointSet& chain) {
      const Vertex stone = GameGrid::vertex(chain.first());
      if (read_defense(game.board(), stone, 100).result != ReadResult::kFails) {
        return;
      }
      ++lost;
      game.board().empty().for_each([&](Point point) {
        if (game.board().is_legal(point, Color::kBlack)) {
          GameBoard board = game.board();
          board.play(point, Color::kBlack);
          INFO("trial " << trial << ": " << stone << " after " << GameGrid::vertex(point));
          CHECK(read_attack(board, stone, kNodes).result == ReadResult::kSucceeds);
        }
      });
    });
  }
  CHECK(lost >= 10);
}

}  // namespace
}  // namespace tobi
