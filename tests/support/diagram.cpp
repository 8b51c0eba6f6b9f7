#include "tests/support/diagram.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace tobi {

Game game_from_diagram(std::string_view diagram, const Rules& rules, double komi) {
  std::string cells;
  std::copy_if(diagram.begin(), diagram.end(), std::back_inserter(cells),
               [](char c) { return c != ' ' && c != '\n'; });
  const int size = static_cast<int>(std::lround(std::sqrt(cells.size())));
  if (size * size != std::ssize(cells) || cells.find_first_not_of("XO.") != std::string::npos) {
    throw std::invalid_argument("a diagram is a square of X, O and .");
  }
  std::vector<Move> stones;
  for (int i = 0; i < size * size; ++i) {
    if (cells[i] != '.') {
      stones.push_back(
          {cells[i] == 'X' ? Color::kBlack : Color::kWhite, {i % size, size - 1 - i / size}});
    }
  }
  Game game(size, rules, komi);
  game.set_up(stones);
  return game;
}

Vertex at(std::string_view name) {
  return parse_vertex(name, kMaxBoardSize).value();
}

std::vector<Vertex> vertices(std::string_view names) {
  std::istringstream words{std::string(names)};
  std::vector<Vertex> result;
  for (std::string name; words >> name;) {
    result.push_back(at(name));
  }
  return result;
}

PointSet points(std::string_view names) {
  PointSet result;
  for (const Vertex vertex : vertices(names)) {
    result.set(GameGrid::point(vertex));
  }
  return result;
}

void play(Game& game, std::string_view moves) {
  std::string text(moves);
  std::replace(text.begin(), text.end(), ',', ' ');
  std::istringstream words(text);
  for (std::string color, name; words >> color >> name;) {
    const Move move{parse_color(color).value(), at(name)};
    if (game.check(move) != Legality::kLegal) {
      throw std::invalid_argument("illegal move at " + name);
    }
    game.play(move);
  }
}

std::ostream& operator<<(std::ostream& out, Vertex vertex) {
  return out << to_string(vertex);
}

}  // namespace tobi
