#include "rules/record/gib_reader.h"

#include <algorithm>
#include <array>

#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

constexpr std::string_view kGibHeaderStart = "\\HS";
constexpr std::string_view kGibMovesStart = "\\GS";
constexpr std::string_view kGibMovesEnd = "\\GE";
constexpr std::size_t kLongestGibHeader = 1 << 20;

// Lines such as \[GAMEGONGJE=65\]. Some hold a list: \[GAMEINFOMAIN=GRLT:4,GONGJE:65\].
class GibHeader {
 public:
  explicit GibHeader(std::string_view text) : text_(text) {}

  std::string_view text() const { return text_; }

  std::string_view entry(const std::string& name) const {
    const std::string opening = "\\[" + name + '=';
    const std::size_t start = text_.find(opening);
    if (start == std::string_view::npos) {
      return {};
    }
    const std::string_view line =
        LineReader(text_.substr(start + opening.size())).next().value_or("");
    return trim_space(line.substr(0, line.rfind("\\]")));
  }

  std::string_view item(const std::string& name, std::string_view prefix) const {
    for (std::string_view list = entry(name); !list.empty();) {
      const std::string_view element = list.substr(0, list.find(','));
      if (trim_space(element).starts_with(prefix)) {
        return trim_space(trim_space(element).substr(prefix.size()));
      }
      list.remove_prefix(std::min(list.size(), element.size() + 1));
    }
    return {};
  }

  // Clients write a fact in up to three places.
  std::string_view fact(const std::string& name, std::string_view tag_letter) const {
    for (const std::string_view text :
         {item("GAMEINFOMAIN", name + ':'), entry("GAME" + name), item("GAMETAG", tag_letter)}) {
      if (!text.empty()) {
        return text;
      }
    }
    return {};
  }

 private:
  std::string_view text_;
};

std::string gib_result(const GibHeader& header) {
  constexpr std::array<std::string_view, 9> kByCode{"B+", "W+", "",    "B+R", "W+R",
                                                    "",   "",   "B+T", "W+T"};
  const int code = parse_number<int>(header.fact("GRLT", "W")).value_or(-1);
  if (code < 0 || code >= std::ssize(kByCode)) {
    return "";
  }
  const int margin = code <= 1 ? parse_number<int>(header.fact("ZIPSU", "Z")).value_or(0) : 0;
  return std::string(kByCode[code]) + (margin > 0 ? sgf_number(margin / 10.0) : "");
}

// Levels count up from 18 kyu, through the nine amateur and the nine professional dans.
std::string rank_of_level(std::string_view text) {
  const int level = parse_number<int>(text).value_or(-1);
  if (level < 0 || level > 35) {
    return "";
  }
  if (level < 18) {
    return std::to_string(18 - level) + 'k';
  }
  return level < 27 ? std::to_string(level - 17) + 'd' : std::to_string(level - 26) + 'p';
}

void read_gib_player(const GibHeader& header, Color color, ServerRecord& record) {
  const std::string letter = color_letter(color);
  const std::string user = letter + "USERINFO";
  std::string_view name = header.entry(color == Color::kBlack ? "GAMEBLACKNAME" : "GAMEWHITENAME");
  std::string rank = rank_of_level(header.item(user, letter + "LV:"));
  if (const std::size_t open = name.rfind('(');
      name.ends_with(')') && open != std::string_view::npos) {
    rank = rank.empty() ? name.substr(open + 1, name.size() - open - 2) : rank;
    name = name.substr(0, open);
  }
  record.set('P' + letter, name.empty() ? header.item(user, letter + "ID:") : name);
  record.set(letter + 'R', rank);
}

ServerRecord start_gib_record(const GibHeader& header, SgfPlace place) {
  const std::string_view size = header.item("GAMEINFOMAIN", "LINE:");
  ServerRecord record(size.empty() ? 19 : parse_number<int>(size).value_or(0), place);
  if (const std::optional<int> komi = parse_number<int>(header.fact("GONGJE", "G"))) {
    record.set("KM", sgf_komi_text(*komi / 10.0));
  }
  if (const int dum = parse_number<int>(header.fact("DUM", "D")).value_or(0); dum != 0) {
    record.warn("the file's DUM of " + std::to_string(dum) +
                " may be a reverse komi, and is not counted");
  }
  read_gib_player(header, Color::kBlack, record);
  read_gib_player(header, Color::kWhite, record);
  const std::string date = sgf_date(header.item("GAMEINFOSUB", "GDATE:"));
  record.set("DT", date.empty() ? sgf_date(header.item("GAMETAG", "C")) : date);
  record.set("RE", gib_result(header));
  return record;
}

// The line's `index`th word, from 0.
int gib_number(std::string_view line, int index, SgfPlace place) {
  std::string_view rest = line;
  for (; index > 0; --index) {
    rest = trim_space(rest.substr(std::min(rest.size(), rest.find_first_of(" \t"))));
  }
  const std::optional<int> number = parse_number<int>(rest.substr(0, rest.find_first_of(" \t")));
  if (!number) {
    throw SgfError('"' + sgf_excerpt(line) + "\" lacks a number", place);
  }
  return *number;
}

// "INI 0 1 HANDICAP", "STO 0 COUNT COLOUR COLUMN ROW" or "SKI ...", a pass.
void read_gib_event(std::string_view line, SgfPlace place, ServerRecord& record) {
  if (line.starts_with("STO")) {
    const int color = gib_number(line, 3, place);
    if (color != 1 && color != 2) {
      throw SgfError('"' + sgf_excerpt(line) + "\" has no colour: expected 1 or 2", place);
    }
    record.add_stone(color == 1 ? Color::kBlack : Color::kWhite, gib_number(line, 4, place),
                     gib_number(line, 5, place), place);
  } else if (line.starts_with("SKI")) {
    record.add_pass(record.to_move(), place);
  } else if (line.starts_with("INI")) {
    if (record.moves() > 0) {
      throw SgfError("the board is set up again after a move", place);
    }
    record.set_handicap(gib_number(line, 3, place), place);
  } else if (line.starts_with("WIT")) {
    throw SgfError("a move is taken back here, which Tobi cannot follow in a GIB file", place);
  }
}

bool skip_past(LineReader& lines, std::string_view marker) {
  std::optional<std::string_view> line = lines.next();
  while (line && line != marker) {
    line = lines.next();
  }
  return line.has_value();
}

}  // namespace

bool is_gib(std::string_view text) {
  return LineReader(trim_space(text)).next() == kGibHeaderStart;
}

// The commentary that may follow a game has moves too, and is skipped on the way to the next.
std::optional<SgfTree> read_gib_game(LineReader& lines) {
  if (!skip_past(lines, kGibHeaderStart)) {
    return std::nullopt;
  }
  const SgfPlace start = lines.place();
  const std::string_view rest = lines.rest();
  if (!skip_past(lines, kGibMovesStart)) {
    throw SgfError("the GIB file ends before its moves", lines.place());
  }
  const GibHeader header(rest.substr(0, rest.size() - lines.rest().size()));
  if (header.text().size() > kLongestGibHeader) {
    throw SgfError("the GIB header is larger than 1 MiB", start);
  }
  ServerRecord record = start_gib_record(header, start);
  for (;;) {
    const LineReader before = lines;
    const std::optional<std::string_view> line = lines.next();
    if (line == kGibMovesEnd) {
      break;
    }
    if (!line || line == kGibHeaderStart) {
      lines = before;
      record.warn(lines.place().describe("the game lacks its closing \\GE, and may be cut short"));
      break;
    }
    read_gib_event(*line, lines.place(), record);
  }
  return std::move(record).finish(
      header.text(), parse_number<int>(header.item("GAMEINFOMAIN", "TCNT:")).value_or(0));
}

}  // namespace tobi
