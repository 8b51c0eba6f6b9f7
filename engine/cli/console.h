#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/text/exhibit.h"
#include "engine/system/line_editor.h"
#include "engine/system/system.h"

namespace tobi {

struct ConsoleStyle {
  bool has_color = false;
  bool has_unicode = false;
  bool echoes_input = false;    // For a pipe, so that the output reads as a conversation.
  bool is_interactive = false;  // Whether a person both sees the output and types the input.
  ScreenSize (*screen_size)() = nullptr;  // Null unless the output is a terminal.
  LineEditor editor{};                    // If there is one, it reads in place of the stream.

  // By the terminal, the locale and NO_COLOR.
  static ConsoleStyle detect();
};

// A line that the player typed.
struct Typed {
  // The point or pass that is all of the line, even as in "d 4". It may be off the board.
  std::optional<Vertex> point() const;

  std::string word;  // The first, in lower case.
  std::string rest;
};

// The player's screen and keyboard.
//
// On a terminal, what is said is held back until the next board or question, so that a tall board
// does not push it out of sight.
class Console {
 public:
  Console(std::istream& in, std::ostream& out, ConsoleStyle style)
      : in_(in), out_(out), style_(std::move(style)) {}
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console() { flush(); }

  // Questions that a script would not expect are asked only then.
  bool is_interactive() const { return style_.is_interactive; }

  // One line, which may hold a user's text.
  void say(std::string_view line);
  // Lines of our own, as they are.
  void write(std::string_view text);
  // Shows what is held back, as before a long wait, and gives the stream for other output.
  std::ostream& flush();
  // The board with `notes`, which are our own. They go beside it if the screen is too short.
  void draw(const Game& game, const BoardMarks& marks, const std::vector<std::string>& notes);
  // With a legend, of its stones and marks.
  void draw(const Exhibit& exhibit);
  // How a mark or stone of `board_diagram` looks here.
  std::string legend(char symbol) const;

  // Nothing at the end of input, or for 'quit'.
  std::optional<Typed> ask(std::string_view prompt);
  // Yes or no; an empty line is no.
  std::optional<bool> confirm(std::string_view question);
  // For words after a command that takes none.
  void refuse_rest(const Typed& typed);
  void refuse_unknown(const Typed& typed);

 private:
  std::optional<std::string> read_line(std::string prompt);
  std::string painted_board(const Game& game, const BoardMarks& marks) const;

  std::istream& in_;
  std::ostream& out_;
  ConsoleStyle style_;
  std::vector<std::string> held_;
};

// Of a review. It redraws itself only on a terminal.
std::function<void(double share)> progress_bar(std::ostream& err, bool is_terminal);

}  // namespace tobi
