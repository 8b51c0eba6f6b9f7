#include "engine/play/console.h"

#include <algorithm>
#include <istream>
#include <ostream>
#include <sstream>

#include "engine/system/system.h"
#include "engine/text/text.h"
#include "rules/ascii.h"
#include "rules/record/sgf_tree.h"

namespace tobi {
namespace {

// Colours of the 256-colour palette, which themes leave alone.
constexpr std::string_view kWood = "\x1b[48;5;179m";
constexpr std::string_view kReset = "\x1b[0m";
constexpr int kBlackInk = 16;
constexpr int kWhiteInk = 231;
constexpr int kGridInk = 237;
constexpr int kRedInk = 160;

struct Glyph {
  char symbol;
  std::string_view unicode;
  int ink;
};

constexpr std::array kGlyphs{
    Glyph{'X', "●", kBlackInk}, Glyph{'O', "●", kWhiteInk}, Glyph{'x', "×", kBlackInk},
    Glyph{'o', "×", kWhiteInk}, Glyph{'b', "▪", kBlackInk}, Glyph{'w', "▪", kWhiteInk},
    Glyph{'.', "·", kGridInk},  Glyph{'+', "+", kGridInk},  Glyph{'(', "(", kRedInk},
    Glyph{')', ")", kRedInk},   Glyph{'*', "*", kRedInk},   Glyph{'?', "?", kRedInk}};

std::string inked(std::string_view text, int ink) {
  return "\x1b[38;5;" + std::to_string(ink) + 'm' + std::string(text);
}

std::string painted(char symbol, bool has_unicode) {
  const auto glyph = std::find_if(kGlyphs.begin(), kGlyphs.end(),
                                  [&](const Glyph& known) { return known.symbol == symbol; });
  if (glyph == kGlyphs.end()) {
    return {symbol};
  }
  return inked(has_unicode ? glyph->unicode : std::string_view(&symbol, 1), glyph->ink);
}

}  // namespace

ConsoleStyle ConsoleStyle::detect() {
  const bool has_color = is_terminal(Stream::kOutput) && terminal_has_color() &&
                         environment_variable("NO_COLOR").empty();
  // Without colour, round stones would look alike, or swap sides on a dark screen.
  return {has_color, has_color && terminal_has_unicode(), !is_terminal(Stream::kInput)};
}

void Console::say(std::string_view line) {
  write(printable(line) + '\n');
}

void Console::write(std::string_view text) {
  out_ << text << std::flush;
}

void Console::draw(const Game& game, const BoardMarks& marks) {
  write('\n' + (style_.has_color ? painted_board(game, marks) : board_diagram(game, marks) + '\n'));
}

std::string Console::legend(char symbol) const {
  if (!style_.has_color) {
    return {symbol};
  }
  return std::string(kWood) + ' ' + painted(symbol, style_.has_unicode) + ' ' + std::string(kReset);
}

std::optional<Typed> Console::ask(std::string_view prompt) {
  write(std::string(prompt) + "> ");
  std::string line;
  if (!out_ || !std::getline(in_, line)) {
    write("\n");
    return std::nullopt;
  }
  const std::string_view text = trim_space(line);
  if (style_.echoes_input) {
    say(text);
  }
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  Typed typed{lower_case(word), std::string(trim_space(text.substr(word.size())))};
  return typed.word == "quit" || typed.word == "exit" ? std::nullopt : std::optional(typed);
}

// The plain diagram, with the points of each row painted and the coordinates left as they are.
std::string Console::painted_board(const Game& game, const BoardMarks& marks) const {
  constexpr std::size_t kMargin = 2;
  const std::size_t width = 2 * static_cast<std::size_t>(game.size()) + 1;
  std::istringstream plain(board_diagram(game, marks));
  std::string text;
  for (std::string line; std::getline(plain, line);) {
    const bool is_row = line[1] != ' ';
    line.resize(kMargin + width + kMargin + 1, ' ');
    text += std::string(kWood) + inked(' ' + line.substr(0, kMargin), kGridInk);
    for (const char symbol : line.substr(kMargin, width)) {
      text += is_row ? painted(symbol, style_.has_unicode) : std::string{symbol};
    }
    text += inked(line.substr(kMargin + width), kGridInk) + std::string(kReset) + '\n';
  }
  return text;
}

}  // namespace tobi
