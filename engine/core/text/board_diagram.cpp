#include "engine/core/text/board_diagram.h"

#include "rules/handicap.h"

namespace tobi {
namespace {

std::string column_letters(int size) {
  std::string line = "  ";
  for (int x = 0; x < size; ++x) {
    line += {' ', column_letter(x)};
  }
  return line;
}

BoardMarks symbols(const Game& game, BoardMarks marks) {
  // What is already in the map stays: marks before stones before star points.
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    for (const Vertex stone : to_vertices(game.board().stones(color))) {
      marks.emplace(stone, color == Color::kBlack ? 'X' : 'O');
    }
  }
  for (const Vertex star : star_points(game.size())) {
    marks.emplace(star, '+');
  }
  return marks;
}

std::string row(const Game& game, const BoardMarks& drawn, int y) {
  std::string points = " ";
  for (int x = 0; x < game.size(); ++x) {
    const auto symbol = drawn.find({x, y});
    points += {symbol == drawn.end() ? '.' : symbol->second, ' '};
  }
  const Vertex last = game.moves().empty() ? kPassVertex : game.moves().back().vertex;
  if (last.y == y) {
    const std::size_t left = 2 * static_cast<std::size_t>(last.x);
    points[left] = '(';
    points[left + 2] = ')';
  }
  const std::string number = std::to_string(y + 1);
  return std::string(2 - number.size(), ' ') + number + points + number;
}

}  // namespace

std::string board_diagram(const Game& game, const BoardMarks& marks) {
  const BoardMarks drawn = symbols(game, marks);
  std::string text = column_letters(game.size()) + '\n';
  for (int y = game.size() - 1; y >= 0; --y) {
    text += row(game, drawn, y) + '\n';
  }
  return text + column_letters(game.size());
}

}  // namespace tobi
