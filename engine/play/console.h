#pragma once

#include <iosfwd>
#include <optional>
#include <string>

#include "engine/text/board_diagram.h"

namespace tobi {

struct ConsoleStyle {
  bool has_color = false;
  bool has_unicode = false;
  bool echoes_input = false;  // For a pipe, so that the output reads as a conversation.

  // By the terminal, the locale and NO_COLOR.
  static ConsoleStyle detect();
};

// A line that the player typed.
struct Typed {
  std::string word;  // The first, in lower case.
  std::string rest;
};

// The player's screen and keyboard.
class Console {
 public:
  Console(std::istream& in, std::ostream& out, const ConsoleStyle& style)
      : in_(in), out_(out), style_(style) {}

  // One line, which may hold a user's text.
  void say(std::string_view line);
  // Lines of our own.
  void write(std::string_view text);
  void draw(const Game& game, const BoardMarks& marks = {});
  // How a mark or stone of `board_diagram` looks here.
  std::string legend(char symbol) const;

  // Nothing at the end of input, or for 'quit'.
  std::optional<Typed> ask(std::string_view prompt);

 private:
  std::string painted_board(const Game& game, const BoardMarks& marks) const;

  std::istream& in_;
  std::ostream& out_;
  ConsoleStyle style_;
};

}  // namespace tobi
