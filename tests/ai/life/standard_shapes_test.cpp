#include <algorithm>
#include <set>
#include <vector>

#include "ai/life/prover.h"
#include "rules/life/benson.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

using Shape = std::vector<std::pair<int, int>>;

// The least of its eight forms, which is never taller than wide. A point is a row and a column.
Shape canonical(Shape shape) {
  std::set<std::pair<int, Shape>> forms;
  for (int form = 0; form < 8; ++form) {
    for (auto& [row, column] : shape) {
      std::tie(row, column) = form == 4 ? std::pair(column, row) : std::pair(-column, row);
    }
    const int first_row = std::ranges::min(shape).first;
    const int first_column = std::ranges::min(shape, {}, &std::pair<int, int>::second).second;
    for (auto& [row, column] : shape) {
      row -= first_row;
      column -= first_column;
    }
    std::ranges::sort(shape);
    forms.emplace(shape.back().first, shape);
  }
  return forms.begin()->second;
}

std::set<Shape> one_point_larger(const std::set<Shape>& shapes) {
  std::set<Shape> larger;
  for (const Shape& shape : shapes) {
    for (const auto& [row, column] : shape) {
      for (const auto& point :
           Shape{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
        if (std::ranges::find(shape, point) == shape.end()) {
          Shape grown = shape;
          grown.push_back(point);
          larger.insert(canonical(grown));
        }
      }
    }
  }
  return larger;
}

Shape shape_of(std::string_view vertex_list) {
  Shape shape;
  for (const Vertex vertex : vertices(vertex_list)) {
    shape.emplace_back(vertex.y, vertex.x);
  }
  return canonical(shape);
}

// How far Black gets in capturing White's stone at `target`, with all of Black's wall safe.
Success proven_kill(const GameBoard& board, Point target, Color mover) {
  const PointSet wall = pass_alive_stones(board, Color::kBlack);
  Prover prover(board, {board.on_board() - wall, wall},
                {LocalGoal::Kind::kCapture, Color::kBlack, target}, 1 << 26);
  Budget budget(3'000'000);
  const SuccessRange range = prover.success({mover}, Success::kFull, budget);
  REQUIRE(range.is_known());
  return range.least;
}

TEST_CASE("Every eye space of up to six points has its known fate") {
  const std::set dead{shape_of("A1"), shape_of("A1 B1"), shape_of("A1 B1 A2 B2")};
  const std::set with_vital_point{shape_of("A1 B1 C1"),       shape_of("A1 B1 A2"),
                                  shape_of("A1 B1 C1 B2"),    shape_of("A1 B1 C1 A2 B2"),
                                  shape_of("B1 A2 B2 C2 B3"), shape_of("A1 B1 A2 B2 C2 B3")};
  const Game frame = game_from_diagram(R"(
    . X . X . X . X .
    X X X X X X X X X
    X X X X X X X X X
    X X X X X X X X X
    O O O O O O O O X
    O . . . . . . O X
    O . . . . . . O X
    O . . . . . . O X
    O O O O O O O O X)");
  int count = 0;
  for (std::set shapes{shape_of("A1")}; shapes.begin()->size() <= 6;
       shapes = one_point_larger(shapes)) {
    for (const Shape& shape : shapes) {
      PointSet white = frame.board().stones(Color::kWhite);
      white |= white.flood(frame.board().empty());
      for (const auto& [row, column] : shape) {
        white.reset(GameGrid::point({column + 1, row + 1}));
      }
      const GameBoard board(frame.size(), frame.board().stones(Color::kBlack), white);
      CAPTURE(to_vertices(board.empty()));
      const auto kill_if = [](bool dies) { return dies ? Success::kFull : Success::kNone; };
      CHECK(proven_kill(board, white.first(), Color::kWhite) == kill_if(dead.contains(shape)));
      CHECK(proven_kill(board, white.first(), Color::kBlack) ==
            kill_if(dead.contains(shape) || with_vital_point.contains(shape)));
      ++count;
    }
  }
  CHECK(count == 1 + 1 + 2 + 5 + 12 + 35);
}

Success corner_kill(const std::string& rows, Color mover) {
  const Game game = game_from_diagram(". X . X . X . X\n X X X X X X X X\n" + rows);
  return proven_kill(game.board(), GameGrid::point(at("D3")), mover);
}

TEST_CASE("The L-group is dead, with one leg it has a vital point, and with two it lives") {
  CHECK(corner_kill(R"(
    X X X X X X X X
    . X X X X X X X
    . X X X X X X X
    . O O O X X X X
    . . . O X X X X
    . . . . . . X X)",
                    Color::kWhite) == Success::kFull);
  const std::string one_leg = R"(
    X X X X X X X X
    . X X X X X X X
    . X X X X X X X
    . O O O X X X X
    . . . O O X X X
    . . . . . . . X)";
  CHECK(corner_kill(one_leg, Color::kBlack) == Success::kFull);
  CHECK(corner_kill(one_leg, Color::kWhite) == Success::kNone);
  CHECK(corner_kill(R"(
    . X X X X X X X
    . X X X X X X X
    . O X X X X X X
    . O O O X X X X
    . . . O O X X X
    . . . . . . . X)",
                    Color::kBlack) == Success::kNone);
}

TEST_CASE("The carpenter's square is a ko") {
  const Success kill = corner_kill(R"(
    X X X X X X X X
    . X X X X X X X
    . O O O X X X X
    . . . O X X X X
    . . . O X X X X
    . . . . . X X X)",
                                   Color::kBlack);
  CHECK((kill == Success::kGoodKo || kill == Success::kBadKo));
}

}  // namespace
}  // namespace tobi
