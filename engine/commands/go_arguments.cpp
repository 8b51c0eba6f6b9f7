#include "engine/commands/go_arguments.h"

namespace tobi {
namespace {

Vertex to_any_vertex(std::string_view text) {
  if (const std::optional<Vertex> vertex = parse_vertex(text, kMaxBoardSize)) {
    return *vertex;
  }
  throw SyntaxError(text, "a vertex");
}

}  // namespace

int read_integer(gtp::Arguments& arguments) {
  const std::string& text = arguments.word();
  if (const std::optional<int> value = parse_number<int>(text)) {
    return *value;
  }
  throw SyntaxError(text, is_digits(text) ? "an integer below 2^31" : "an integer");
}

double read_decimal(gtp::Arguments& arguments) {
  const std::string& text = arguments.word();
  if (const std::optional<double> value = parse_number<double>(text)) {
    return *value;
  }
  throw SyntaxError(text, "a number");
}

Color read_color(gtp::Arguments& arguments) {
  const std::string& text = arguments.word();
  if (const std::optional<Color> color = parse_color(text)) {
    return *color;
  }
  throw SyntaxError(text, "a color");
}

Vertex to_vertex(std::string_view text, const Game& game) {
  const Vertex vertex = to_any_vertex(text);
  if (!vertex.is_pass() && !vertex.is_on_board(game.size())) {
    throw gtp::Failure(to_string(vertex) + " is off the board");
  }
  return vertex;
}

Vertex read_vertex(gtp::Arguments& arguments, const Game& game) {
  return to_vertex(arguments.word(), game);
}

Vertex read_point(gtp::Arguments& arguments, const Game& game) {
  const Vertex vertex = read_vertex(arguments, game);
  if (vertex.is_pass()) {
    throw gtp::Failure("a pass is not a point of the board");
  }
  return vertex;
}

Vertex read_stone(gtp::Arguments& arguments, const Game& game) {
  const Vertex vertex = read_point(arguments, game);
  if (!game.stone_at(vertex)) {
    throw gtp::Failure(to_string(vertex) + " is empty");
  }
  return vertex;
}

Vertex read_any_vertex(gtp::Arguments& arguments) {
  return to_any_vertex(arguments.word());
}

}  // namespace tobi
