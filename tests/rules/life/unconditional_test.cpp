#include "rules/life/unconditional.h"

#include <vector>

#include "rules/random.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

Unconditional status(const Game& game, std::string_view vertex) {
  return unconditional_status(game.board(), GameGrid::point(at(vertex)));
}

// Passes if there is no legal move outside `avoided`.
void play_at_random(Board<9>& board, Color color, const Bitboard<9>& avoided, Random& random) {
  std::vector<Point> legal;
  (board.empty() - avoided).for_each([&](Point point) {
    if (board.is_legal(point, color)) {
      legal.push_back(point);
    }
  });
  if (!legal.empty()) {
    board.play(legal[random.below(legal.size())], color);
  }
  board.pass();
}

Board<9> late_position(Random& random) {
  Board<9> board(5 + static_cast<int>(random.below(3)));
  const int points = board.size() * board.size();
  for (int move = points + static_cast<int>(random.below(points / 2)); move > 0; --move) {
    const Color color = move % 2 == 0 ? Color::kBlack : Color::kWhite;
    const Bitboard<9> eyes = board.empty() - (board.on_board() - board.stones(color)).adjacent();
    play_at_random(board, color, eyes, random);
  }
  return board;
}

TEST_CASE("two eyes are alive, and one eye or a false eye is not") {
  const Game game = game_from_diagram(R"(
      . X . X . O .
      X X X X . O O
      . . . . . . .
      . . . . . . .
      . . . . . . .
      O O O X . . .
      . O . O . . .)");
  CHECK(status(game, "B7") == Unconditional::kAlive);
  CHECK(status(game, "A7") == Unconditional::kBlackTerritory);
  CHECK(status(game, "F7") == Unconditional::kUndecided);
  CHECK(status(game, "G7") == Unconditional::kUndecided);
  CHECK(status(game, "B1") == Unconditional::kUndecided);
  CHECK(status(game, "D4") == Unconditional::kUndecided);
}

TEST_CASE("chains can share their eyes") {
  const Game game = game_from_diagram(R"(
      O . O . .
      . O O . .
      O O . . .
      . . . . .
      . . . . .)");
  CHECK(status(game, "A5") == Unconditional::kAlive);
  CHECK(status(game, "B4") == Unconditional::kAlive);
  CHECK(status(game, "A4") == Unconditional::kWhiteTerritory);
}

TEST_CASE("stones are dead where there is room for one eye only") {
  const Game game = game_from_diagram(R"(
      . . . X . X .
      . O . X X X X
      X X X X . . .
      . . . X . . .
      . O . X . . .
      . . . X . . .
      X X X X . . .)");
  CHECK(status(game, "B6") == Unconditional::kDead);
  CHECK(status(game, "A7") == Unconditional::kBlackTerritory);
  CHECK(status(game, "B3") == Unconditional::kDead);
  CHECK(status(game, "F3") == Unconditional::kUndecided);
}

TEST_CASE("a territory with room for two eyes is undecided until its vital point is taken") {
  Game game = game_from_diagram(R"(
      . X . X . . .
      X X X X . . .
      . . . X . . .
      . . . X . . .
      X X X X X . .
      O O O O X . .
      . . . O X . .)");
  CHECK(status(game, "A2") == Unconditional::kUndecided);
  CHECK(status(game, "B1") == Unconditional::kUndecided);
  play(game, "B B1");
  CHECK(status(game, "A2") == Unconditional::kDead);
  CHECK(status(game, "A1") == Unconditional::kBlackTerritory);
  // The stone itself can still be captured.
  CHECK(status(game, "B1") == Unconditional::kUndecided);
}

TEST_CASE("a seki is not dead") {
  const Game game = game_from_diagram(R"(
      . X . X . . .
      X X X X . . .
      . . . X . . .
      . . . X . . .
      X X X X X X X
      O O O O O O X
      . X X X . O X)");
  CHECK(status(game, "A2") == Unconditional::kUndecided);
  CHECK(status(game, "A1") == Unconditional::kUndecided);
}

TEST_CASE("an opponent who moves for ever neither captures living stones nor lives among them") {
  Random random(7);
  int living_groups = 0;
  for (int trial = 0; trial < 150; ++trial) {
    Board<9> board = late_position(random);
    const Bitboard<9> alive = pass_alive_stones(board, Color::kBlack);
    if (alive.none()) {
      continue;
    }
    Bitboard<9> enclosed;
    (board.on_board() - alive).for_each_region([&](const Bitboard<9>& region) {
      if (!Enclosure<9>(region, Color::kBlack).can_invader_live(board)) {
        enclosed |= region;
      }
    });
    ++living_groups;
    for (int move = 0; move < 100; ++move) {
      play_at_random(board, Color::kWhite, {}, random);
      REQUIRE((alive - board.stones(Color::kBlack)).none());
      REQUIRE((pass_alive_stones(board, Color::kWhite) & enclosed).none());
    }
  }
  CHECK(living_groups >= 20);
}

}  // namespace
}  // namespace tobi
