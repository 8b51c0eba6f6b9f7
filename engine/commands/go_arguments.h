#pragma once

#include <string_view>

#include "gtp/arguments.h"
#include "gtp/failure.h"
#include "rules/game.h"
#include "rules/text.h"

namespace tobi {

// For an argument of the wrong form. `expected` is a phrase such as "an integer".
class SyntaxError : public gtp::Failure {
 public:
  SyntaxError(std::string_view text, std::string_view expected)
      : Failure("syntax error: " + quote(text) + " is not " + std::string(expected)) {}
};

// Each throws a gtp::Failure that names the cause.

int read_integer(gtp::Arguments& arguments);
double read_decimal(gtp::Arguments& arguments);
Color read_color(gtp::Arguments& arguments);

// A point of the game's board, or a pass.
Vertex to_vertex(std::string_view text, const Game& game);
Vertex read_vertex(gtp::Arguments& arguments, const Game& game);
// Not a pass.
Vertex read_point(gtp::Arguments& arguments, const Game& game);
// A point that holds a stone.
Vertex read_stone(gtp::Arguments& arguments, const Game& game);

// A vertex that may lie off the board, which Game::check then says.
Vertex read_any_vertex(gtp::Arguments& arguments);

}  // namespace tobi
