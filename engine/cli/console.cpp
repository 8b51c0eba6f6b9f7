#include "engine/cli/console.h"

#include <algorithm>
#include <istream>
#include <ostream>
#include <sstream>
#include <utility>

#include "engine/cli/wrapping.h"
#include "engine/core/text/text.h"
#include "rules/record/sgf_tree.h"
#include "rules/text.h"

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
    return is_digits({&symbol, 1}) ? inked({&symbol, 1}, kRedInk) : std::string{symbol};
  }
  return inked(has_unicode ? glyph->unicode : std::string_view(&symbol, 1), glyph->ink);
}

std::vector<std::string> all_wrapped(const std::vector<std::string>& lines, int columns) {
  std::vector<std::string> result;
  for (const std::string& line : lines) {
    std::ranges::move(wrapped(line, columns), std::back_inserter(result));
  }
  return result;
}

// The notes go below the board, unless only a place beside it keeps both in sight.
std::string laid_out(const std::string& board, const std::vector<std::string>& notes,
                     ScreenSize screen) {
  constexpr int kGap = 2;
  constexpr int kNarrowestNotes = 20;
  std::vector<std::string> rows;
  int margin = 0;
  std::istringstream text(board);
  for (std::string row; std::getline(text, row); rows.push_back(row)) {
    margin = std::max(margin, shown_width(row) + kGap);
  }
  const std::vector<std::string> below = all_wrapped(notes, screen.columns - 1);
  const int room = screen.columns - 1 - margin;
  if (std::ssize(rows) + std::ssize(below) < screen.rows || room < kNarrowestNotes) {
    return board + with_line_ends(below);
  }
  const std::vector<std::string> beside = all_wrapped(notes, room);
  rows.resize(std::max(rows.size(), beside.size()));
  // At the bottom, near the prompt, since a board may be taller than the screen.
  auto row = rows.end() - std::ssize(beside);
  for (const std::string& note : beside) {
    row->append(margin - shown_width(*row), ' ').append(note);
    ++row;
  }
  return with_line_ends(rows);
}

}  // namespace

std::optional<Vertex> Typed::point() const {
  return rest.empty() || word.size() == 1 ? parse_vertex(word + rest, kMaxBoardSize) : std::nullopt;
}

ConsoleStyle ConsoleStyle::detect() {
  const bool has_screen = is_terminal(Stream::kOutput);
  const bool has_keyboard = is_terminal(Stream::kInput);
  const bool is_ansi = has_screen && terminal_has_color();
  const bool has_color = is_ansi && environment_variable("NO_COLOR").empty();
  // Without colour, round stones would look alike, or swap sides on a dark screen.
  return {.has_color = has_color,
          .has_unicode = has_color && terminal_has_unicode(),
          .echoes_input = !has_keyboard,
          .is_interactive = has_screen && has_keyboard,
          .screen_size = has_screen ? terminal_size : nullptr,
          .editor = is_ansi && has_keyboard ? make_line_editor() : nullptr};
}

void Console::say(std::string_view line) {
  if (style_.screen_size != nullptr) {
    held_.push_back(printable(line));
  } else {
    write(printable(line) + '\n');
  }
}

void Console::write(std::string_view text) {
  flush() << text << std::flush;
}

std::ostream& Console::flush() {
  if (!held_.empty()) {
    out_ << with_line_ends(all_wrapped(std::exchange(held_, {}), style_.screen_size().columns - 1))
         << std::flush;
  }
  return out_;
}

void Console::draw(const Game& game, const BoardMarks& marks,
                   const std::vector<std::string>& notes) {
  const std::string board =
      style_.has_color ? painted_board(game, marks) : board_diagram(game, marks) + '\n';
  if (style_.screen_size == nullptr) {
    return write('\n' + board + with_line_ends(notes));
  }
  std::vector<std::string> lines = std::exchange(held_, {});
  lines.insert(lines.end(), notes.begin(), notes.end());
  write('\n' + laid_out(board, lines, style_.screen_size()));
}

void Console::draw(const Exhibit& exhibit) {
  std::string key = legend('X') + " Black   " + legend('O') + " White";
  for (const auto& [symbol, meaning] :
       {std::pair('x', " marked"), {'o', " marked"}, {'b', " Black's"}, {'w', " White's"}}) {
    if (std::ranges::any_of(
            exhibit.marks, [wanted = symbol](const auto& mark) { return mark.second == wanted; })) {
      key += "   " + legend(symbol) + meaning;
    }
  }
  std::vector lines{key};
  std::ranges::transform(exhibit.lines, std::back_inserter(lines), printable);
  draw(exhibit.game, exhibit.marks, lines);
}

std::string Console::legend(char symbol) const {
  if (!style_.has_color) {
    return {symbol};
  }
  return std::string(kWood) + ' ' + painted(symbol, style_.has_unicode) + ' ' + std::string(kReset);
}

std::optional<Typed> Console::ask(std::string_view prompt) {
  while (const std::optional<std::string> line = read_line(std::string(prompt))) {
    const std::string_view text = trim_space(*line);
    if (style_.echoes_input) {
      write(printable(text) + '\n');
    }
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    Typed typed{lower_case(word), std::string(trim_space(text.substr(word.size())))};
    if (typed.word != "quit" && typed.word != "exit") {
      return typed;
    }
    if (typed.rest.empty()) {
      return std::nullopt;
    }
    refuse_rest(typed);
  }
  write("\n");
  return std::nullopt;
}

std::optional<bool> Console::confirm(std::string_view question) {
  while (const std::optional<Typed> typed = ask(std::string(question) + " (y/N)")) {
    const bool is_yes = typed->word == "y" || typed->word == "yes";
    const bool is_no = typed->word == "n" || typed->word == "no" || typed->word.empty();
    if ((is_yes || is_no) && typed->rest.empty()) {
      return is_yes;
    }
    say("Type 'yes' or 'no'.");
  }
  return std::nullopt;
}

void Console::refuse_rest(const Typed& typed) {
  say(quote(typed.word) + " takes nothing after it, so " + quote(typed.rest) +
      " makes no sense here. Nothing was done.");
}

void Console::refuse_unknown(const Typed& typed) {
  say(quote(typed.word) +
      " is no move or command. Type a point such as c3 (there is no column I), or 'help'.");
}

std::optional<std::string> Console::read_line(std::string prompt) {
  constexpr int kRoomToType = 12;
  if (style_.screen_size != nullptr &&
      shown_width(prompt) + kRoomToType > style_.screen_size().columns) {
    say(std::exchange(prompt, ""));
  }
  prompt += "> ";
  if (style_.editor) {
    return flush() ? style_.editor(prompt) : std::nullopt;
  }
  write(prompt);
  std::string line;
  return out_ && std::getline(in_, line) ? std::optional(line) : std::nullopt;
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

std::function<void(double)> progress_bar(std::ostream& err, bool is_terminal) {
  constexpr int kWidth = 40;
  return [&err, is_terminal, drawn = -1](double share) mutable {
    const int filled = static_cast<int>(share * kWidth);
    if (filled <= drawn) {
      return;
    }
    if (is_terminal) {
      err << "\rReviewing [" << std::string(filled, '#') << std::string(kWidth - filled, ' ')
          << "] " << 100 * filled / kWidth << '%';
    } else {
      err << (drawn < 0 ? "Reviewing [" : "") << std::string(filled - std::max(drawn, 0), '#')
          << (filled == kWidth ? "] 100%" : "");
    }
    err << (filled == kWidth ? "\n" : "") << std::flush;
    drawn = filled;
  };
}

}  // namespace tobi
