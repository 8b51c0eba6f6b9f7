#include "rules/record/ngf_reader.h"

#include <algorithm>
#include <array>

#include "rules/record/server_record.h"
#include "rules/record/sgf_values.h"
#include "rules/text.h"

namespace tobi {
namespace {

// The header has no keys: these are the lines of its facts, from 0.
struct NgfLayout {
  std::string_view prefix;
  int size;
  int handicap;
  int komi;
  int date;
  int moves;  // The last line.
};

constexpr NgfLayout kNgfLayout{"", 1, 5, 7, 8, 11};
constexpr NgfLayout kOldNgfLayout{"GI", 6, 7, 9, 5, 10};
constexpr int kNgfWhiteLine = 2;
constexpr int kNgfBlackLine = 3;
constexpr int kNgfResultLine = 10;

bool is_capital(char c) {
  return c >= 'A' && c <= 'Z';
}

// "PM", two letters for the move's number, its colour, and two letters for its point.
bool is_ngf_move(std::string_view line) {
  return line.size() >= 7 && line.starts_with("PM") && (line[4] == 'B' || line[4] == 'W') &&
         std::ranges::all_of(line.substr(0, 7), is_capital);
}

class NgfHeader {
 public:
  explicit NgfHeader(LineReader& lines) {
    const std::string_view start = lines.rest();
    layout_ = start.starts_with(kOldNgfLayout.prefix) && !has_size_on_second_line(lines)
                  ? kOldNgfLayout
                  : kNgfLayout;
    for (int index = 0; index <= layout_.moves && !is_ngf_move(lines.rest()); ++index) {
      lines_[index] = lines.next().value_or("");
    }
    text_ = start.substr(0, start.size() - lines.rest().size());
  }

  const NgfLayout& layout() const { return layout_; }
  std::string_view text() const { return text_; }
  static SgfPlace place(int index) { return {index + 1, 1}; }

  std::string_view line(int index) const {
    const std::string_view text = lines_[index];
    return text.starts_with(layout_.prefix) ? text.substr(layout_.prefix.size()) : "";
  }

  int number(int index, const std::string& meaning) const {
    const std::optional<int> value = parse_number<int>(line(index));
    if (!value) {
      throw SgfError('"' + sgf_excerpt(line(index)) + "\" is not " + meaning, place(index));
    }
    return *value;
  }

 private:
  static bool has_size_on_second_line(LineReader lines) {
    lines.next();
    return parse_number<int>(lines.next().value_or("")).has_value();
  }

  NgfLayout layout_{};
  std::array<std::string_view, kNgfLayout.moves + 1> lines_;
  std::string_view text_;
};

// "ace550      7D*".
void read_ngf_player(std::string_view line, Color color, ServerRecord& record) {
  const std::size_t gap = line.find_last_of(" \t");
  record.set('P' + color_letter(color), line.substr(0, gap));
  if (gap != std::string_view::npos) {
    std::string rank = lower_case(line.substr(gap + 1));
    if (rank.ends_with("dp")) {
      rank.erase(rank.size() - 2, 1);
    }
    record.set(color_letter(color) + 'R', rank);
  }
}

// "White wins by resign!", "Black wins by 0.5!" or "White loses on time". Other languages give "".
std::string ngf_result(std::string_view line) {
  const std::string text = lower_case(line);
  const auto says = [&](std::string_view words) { return text.find(words) != std::string::npos; };
  const bool black_wins = says("black win") || says("white lose");
  if (!black_wins && !says("white win") && !says("black lose")) {
    return "";
  }
  const std::string winner = black_wins ? "B+" : "W+";
  if (says("resign") || says("time")) {
    return winner + (says("resign") ? 'R' : 'T');
  }
  const std::string margin = text.substr(std::min(text.size(), text.find_first_of("0123456789")));
  return winner + margin.substr(0, margin.find_first_not_of("0123456789."));
}

void read_ngf_komi(std::string_view text, int handicap, ServerRecord& record) {
  const std::optional<int> whole = parse_number<int>(text);
  if (!whole || handicap != 0) {
    record.set("KM", whole ? sgf_number(*whole) : std::string(text));
    return;
  }
  const std::string komi = sgf_number(*whole + 0.5);
  record.set("KM", komi);
  record.warn("NGF leaves out the half point of an even game, so komi " + std::to_string(*whole) +
              " is taken to be " + komi);
}

void read_ngf_moves(LineReader& lines, ServerRecord& record) {
  constexpr int kLetters = 26;
  while (const std::optional<std::string_view> line = lines.next()) {
    if (!line->starts_with("PM")) {
      continue;
    }
    const SgfPlace place = lines.place();
    if (!is_ngf_move(*line)) {
      throw SgfError('"' + sgf_excerpt(*line) + "\" is not a move", place);
    }
    const std::string_view move = *line;
    const int number = (move[2] - 'A') * kLetters + (move[3] - 'A');
    if (record.moves() + 1 < kLetters * kLetters && number != record.moves() + 1) {
      throw SgfError("move " + std::to_string(number) + " stands in the place of move " +
                         std::to_string(record.moves() + 1),
                     place);
    }
    const Color color = move[4] == 'B' ? Color::kBlack : Color::kWhite;
    if (move.substr(5, 2) == "AA") {
      record.add_pass(color, place);
    } else {
      record.add_stone(color, move[5] - 'B', move[6] - 'B', place);
    }
  }
}

}  // namespace

bool is_ngf(std::string_view text) {
  constexpr std::size_t kLongestHeader = 4096;
  LineReader lines(text.substr(0, kLongestHeader));
  const NgfHeader header(lines);
  const NgfLayout& layout = header.layout();
  const bool has_numbers = std::ranges::all_of(
      std::array{layout.size, layout.handicap, layout.moves},
      [&](int index) { return parse_number<int>(header.line(index)).has_value(); });
  return header.text().find("(;") == std::string_view::npos &&
         (has_numbers || is_ngf_move(lines.rest()));
}

SgfTree read_ngf(std::string_view text) {
  LineReader lines(text);
  const NgfHeader header(lines);
  const NgfLayout& layout = header.layout();
  ServerRecord record(header.number(layout.size, "a board size"), NgfHeader::place(layout.size));
  const int handicap = header.number(layout.handicap, "a handicap");
  record.set_handicap(handicap, NgfHeader::place(layout.handicap));
  read_ngf_komi(header.line(layout.komi), handicap, record);
  record.set("DT", sgf_date(header.line(layout.date)));
  if (layout.prefix.empty()) {
    read_ngf_player(header.line(kNgfBlackLine), Color::kBlack, record);
    read_ngf_player(header.line(kNgfWhiteLine), Color::kWhite, record);
    record.set("RE", ngf_result(header.line(kNgfResultLine)));
  }
  read_ngf_moves(lines, record);
  return std::move(record).finish(header.text(),
                                  parse_number<int>(header.line(layout.moves)).value_or(0));
}

}  // namespace tobi
