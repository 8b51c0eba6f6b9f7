#include "ai/life/groups.h"
#include "ai/life/prover.h"
#include "rules/random.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

TEST_CASE("Counting a plain race gives the result of reading it out, and saves work") {
  const Game start = game_from_diagram(R"(
    O O O O X X X X X X
    O . . O X . X X X X
    O X X X O O O O O X
    O X . X . O . . O X
    O X O X . O X . O X
    O X . X O O O O O X
    O X X X O X X X X X
    O O O O X X X X X X
    . O . O X . X . X X
    O O O O X X X X X X)");
  const Point black = GameGrid::point(at("B4"));
  const Point white = GameGrid::point(at("E4"));
  const GameBoard& whole = start.board();
  const PointSet walls =
      whole.chain_stones(GameGrid::point(at("A1"))) | whole.chain_stones(GameGrid::point(at("E1")));
  const PointSet area = PointSet::of(black).flood(whole.on_board() - walls);
  Random random(1);
  std::array<std::int64_t, 2> work{};
  std::array<int, 2> results{};
  for (int round = 0; round < 24; ++round) {
    Game game = start;
    const Color mover = kColors[round % 2];
    for (int stone = 0; stone < 3; ++stone) {
      const std::vector<Vertex> open = to_vertices(area & game.board().empty());
      const Move move{kColors[random.below(2)], open[random.below(open.size())]};
      if (game.check(move) == Legality::kLegal) {
        game.play(move);
      }
    }
    for (const Goal& goal : {Goal{LocalGoal::Kind::kCapture, Color::kBlack, white, black},
                             Goal{LocalGoal::Kind::kCapture, Color::kWhite, black, white}}) {
      const auto wins = [&](bool counts) {
        constexpr std::int64_t kAmple = 1'000'000;
        Budget budget(kAmple);
        ProofScope scope(area, whole_chains(game.board(), walls));
        scope.counts_liberties = counts;
        Prover prover(game.board(), scope, goal, 1 << 22);
        const bool result = prover.seeker_wins({mover}, true, budget).value();
        work[counts ? 1 : 0] += kAmple - budget.left();
        return result;
      };
      CAPTURE(round, goal.seeker);
      const bool read = wins(false);
      CHECK(wins(true) == read);
      ++results[read ? 1 : 0];
    }
  }
  CHECK(std::min(results[0], results[1]) > 5);
  CHECK(2 * work[1] < work[0]);
}

TEST_CASE("An eye of seven points with five stones in it lasts twelve moves, or else lives") {
  const auto [moves, white_wins] =
      GENERATE(table<std::string, bool>({{"B D9, W J12, W K12, W L12, W M12", true},
                                         {"B D9, W J12, W K12, W L12", false},
                                         {"B F9", true}}));
  CAPTURE(moves);
  Game game = game_from_diagram(R"(
    X X X X X X X O O O O O O
    X O O O O O O X . . . . O
    X O O . O O O X X X X X O
    X O X X X O O X . . . . O
    X O O . X . O X O O O O O
    X O O O O O O X . . . . O
    X X X X X X O X X X X X O
    . . . . . X O X . . . . O
    . . . . . X X O O O O O O
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .
    . . . . . . . . . . . . .)");
  play(game, moves);
  const GameBoard& board = game.board();
  const PointSet walls = whole_chains(board, points("A13 N13"));
  const Point white = GameGrid::point(at("B12"));
  ProofScope scope(PointSet::of(white).flood(board.on_board() - walls), walls);
  scope.counts_liberties = true;
  Prover prover(board, scope,
                {LocalGoal::Kind::kCapture, Color::kWhite, GameGrid::point(at("H12")), white},
                1 << 22);
  Budget budget(500);
  CHECK(prover.seeker_wins({Color::kWhite}, true, budget) == white_wins);
}

}  // namespace
}  // namespace tobi
