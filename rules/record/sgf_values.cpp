#include "rules/record/sgf_values.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "rules/game.h"
#include "rules/kata_rules.h"
#include "rules/text.h"

namespace tobi {
namespace {

[[noreturn]] void refuse(const SgfProperty& property, std::string_view value,
                         const std::string& cause) {
  throw SgfError(property.name + '[' + sgf_excerpt(value) + "] " + cause, property.place);
}

[[noreturn]] void refuse(const SgfTree& tree, std::string_view name, const std::string& cause) {
  refuse(*tree.find(name), tree.info(name), cause);
}

bool take(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  text.remove_prefix(found ? prefix.size() : 0);
  return found;
}

// Digits with a decimal point or comma. No locale can change this, as it can std::stod.
std::optional<double> take_number(std::string_view& text) {
  constexpr int kMostDigits = 15;
  const bool is_negative = take(text, "-") || take(text, "\u2212");
  take(text, "+");
  double digits = 0;
  double scale = 1;
  int count = 0;
  const auto take_digits = [&](double shift) {
    for (; !text.empty() && text[0] >= '0' && text[0] <= '9'; text.remove_prefix(1), ++count) {
      if (count < kMostDigits || shift == 1) {
        digits = digits * 10 + (text[0] - '0');
        scale *= shift;
      }
    }
  };
  take_digits(1);
  if (take(text, ".") || take(text, ",")) {
    take_digits(10);
  }
  if (count == 0 || !std::isfinite(digits)) {
    return std::nullopt;
  }
  return (is_negative ? 0 - digits : digits) / scale;
}

// Also as a spreadsheet writes it: "19.0".
std::optional<int> whole_number(std::string_view text) {
  constexpr double kLargest = 1e9;
  text = trim_space(text);
  const std::optional<double> number = take_number(text);
  if (!number || !text.empty() || *number != std::floor(*number) || std::abs(*number) > kLargest) {
    return std::nullopt;
  }
  return static_cast<int>(*number);
}

// Nothing where the text is not two letters. The point may be off the board.
std::optional<Vertex> parse_point(std::string_view text, int size) {
  text = trim_space(text);
  if (text.size() != 2) {
    return std::nullopt;
  }
  // Capitals stand for lines 27 to 52, which no board here has, so they can only be a slip.
  const int column = (text[0] | ' ') - 'a';
  const int row = (text[1] | ' ') - 'a';
  if (std::min(column, row) < 0 || std::max(column, row) > 'z' - 'a') {
    return std::nullopt;
  }
  return Vertex{column, size - 1 - row};
}

Vertex point_on_board(const SgfProperty& property, std::string_view text, int size) {
  const std::optional<Vertex> vertex = parse_point(text, size);
  if (!vertex) {
    refuse(property, text, "is not a point: expected two letters, such as [dp]");
  }
  if (!vertex->is_on_board(size)) {
    refuse(property, text,
           "is off the " + std::to_string(size) + 'x' + std::to_string(size) + " board");
  }
  return *vertex;
}

bool is_pass(std::string_view text, int size) {
  constexpr int kLineT = 't' - 'a';
  if (text.size() == 2) {
    return size <= kLineT && (text == "tt" || text == "TT");
  }
  return text.empty() || lower_case(text) == "pass";
}

struct WrittenKomi {
  double number;
  bool is_in_stones = false;
};

std::optional<WrittenKomi> parse_komi(std::string_view text) {
  struct Unit {
    std::string_view name;
    double fraction = 0;
  };
  constexpr auto kUnits = std::to_array<Unit>({{""},
                                               {"points"},
                                               {"point"},
                                               {"pts"},
                                               {"moku"},
                                               {"目"},
                                               {"집"},
                                               {"点"},
                                               {"點"},
                                               {"子"},
                                               {"1/2", 0.5},
                                               {"½", 0.5},
                                               {"目半", 0.5},
                                               {"집반", 0.5},
                                               {"又1/4子", 0.25},
                                               {"又3/4子", 0.75}});
  const std::optional<double> number = take_number(text);
  const std::string name = lower_case(trim_space(text));
  const auto unit = std::ranges::find(kUnits, name, &Unit::name);
  if (!number || unit == kUnits.end()) {
    return std::nullopt;
  }
  return WrittenKomi{*number + std::copysign(unit->fraction, *number), name.ends_with("子")};
}

std::optional<KataRules> described_rules(const SgfTree& tree) {
  return parse_rules(tree.info("RU"), RulesSource::kFile);
}

// Fox writes KM[0] both for an even game and for one without komi, which HA[1] then marks.
bool is_even_fox_game(const SgfTree& tree) {
  if (!is_from_fox(tree) || sgf_handicap(tree) > 0 || tree.find("AB") != nullptr ||
      tree.find("AW") != nullptr) {
    return false;
  }
  int black_moves = 0;
  for (const SgfNode* node = &tree.root(); node != nullptr && node->find("W") == nullptr;
       node = tree.next(*node)) {
    black_moves += node->find("B") != nullptr ? 1 : 0;
  }
  return black_moves < 2;
}

bool is_in_hundredths(const SgfTree& tree, double written, int size) {
  const std::string_view text = tree.info(sgf_komi_name(tree));
  if (std::fmod(written, 25) != 0 || text.find_first_not_of("-0123456789") != std::string::npos) {
    return false;
  }
  return is_from_fox(tree) || (text.size() == 3 && written > 200 &&
                               (std::fmod(written, 100) != 0 || written > size * size));
}

}  // namespace

int sgf_board_size(const SgfTree& tree) {
  const std::string_view kind = tree.info("GM");
  if (whole_number(kind).value_or(1) != 1) {
    refuse(tree, "GM", "is not a game of Go, which is GM[1]");
  }
  const std::string_view text = tree.info("SZ");
  if (text.empty()) {
    return 19;
  }
  const std::size_t split = text.find_first_of(":xX");
  const std::optional<int> width = whole_number(text.substr(0, split));
  const std::optional<int> height = whole_number(text.substr(split + 1));
  if (!width || !height || *width < 1 || *width > kMaxBoardSize) {
    refuse(tree, "SZ", "is not a board size from 1 to " + std::to_string(kMaxBoardSize));
  }
  if (width != height) {
    refuse(tree, "SZ", "is not a square board");
  }
  return *width;
}

bool is_from_fox(const SgfTree& tree) {
  const auto names_fox = [](const SgfProperty& property) {
    return property.name == "AP" && std::ranges::any_of(property.values, [](std::string_view name) {
             return name.starts_with("foxwq");
           });
  };
  // Older and re-saved files name only a library or an editor, but keep Fox's empty GN, and often
  // its own properties for byo-yomi.
  const bool has_fox_clock = tree.root().find("TC") != nullptr && tree.root().find("TT") != nullptr;
  const bool has_empty_name = tree.root().find("GN") != nullptr && tree.info("GN").empty();
  return std::ranges::any_of(tree.root().properties, names_fox) ||
         (has_empty_name && (has_fox_clock || tree.info("AP") == "GNU Go:3.8"));
}

bool is_from_ogs(const SgfTree& tree) {
  const std::string_view place = tree.info("PC");
  return place.starts_with("OGS") || place.find("online-go.com") != std::string_view::npos;
}

std::string sgf_komi_name(const SgfTree& tree) {
  return tree.info("KM").empty() && parse_komi(tree.info("KO")) ? "KO" : "KM";
}

std::optional<double> sgf_komi_as_written(const SgfTree& tree) {
  const std::optional<WrittenKomi> komi = parse_komi(tree.info(sgf_komi_name(tree)));
  if (komi && !(std::abs(komi->number) * (komi->is_in_stones ? 2 : 1) <= kLargestKomi)) {
    refuse(tree, sgf_komi_name(tree), "is beyond a million points");
  }
  return komi ? std::optional(komi->number) : std::nullopt;
}

// Some servers write hundredths, and Chinese records count in stones, each worth two points.
std::optional<double> sgf_komi(const SgfTree& tree, int size) {
  const std::optional<double> written = sgf_komi_as_written(tree);
  const std::optional<Rules> rules = sgf_rules(tree);
  const std::string_view text = tree.info(sgf_komi_name(tree));
  // With a decimal point, the zero is not Fox's own.
  if ((!written || text == "0") && is_even_fox_game(tree)) {
    return rules.value_or(kJapaneseRules).usual_komi;
  }
  if (!written) {
    return std::nullopt;
  }
  if (text.ends_with("子")) {
    return 2 * *written;
  }
  if (!is_in_hundredths(tree, *written, size)) {
    const bool is_in_stones =
        text.size() <= 4 && *written > 2 && *written < 4 && std::fmod(*written, 0.5) == 0.25;
    return is_in_stones ? 2 * *written : *written;
  }
  const double komi = *written / 100;
  const bool counts_area = rules ? rules->counting == Counting::kArea : is_from_fox(tree);
  const bool has_quarter = std::fmod(std::abs(komi), 0.5) == 0.25;
  const bool is_in_stones = std::abs(komi) <= 4 && (has_quarter || (counts_area && komi > 2));
  return is_in_stones ? 2 * komi : komi;
}

std::optional<Rules> sgf_rules(const SgfTree& tree) {
  std::optional<KataRules> described = described_rules(tree);
  if (described && is_from_ogs(tree) && lower_case(tree.info("RU")) == "ing") {
    described->rules.compensation = Compensation::kEveryStone;
  }
  return described ? std::optional(described->rules) : std::nullopt;
}

std::vector<std::string> sgf_unsupported_rules(const SgfTree& tree) {
  std::vector<std::string> unsupported;
  if (const std::optional<KataRules> described = described_rules(tree)) {
    for (const RuleField& field : described->unsupported) {
      unsupported.push_back(field.key + ' ' + sgf_excerpt(field.value));
    }
    for (const std::string& key : described->unknown_keys) {
      unsupported.push_back("the key " + sgf_excerpt(key));
    }
  }
  return unsupported;
}

bool is_known_term(std::string_view name, std::string_view text) {
  text = trim_space(text);
  return name == "KM" ? parse_komi(text).has_value()
                      : parse_rules(text, RulesSource::kFile).has_value();
}

std::optional<int> sgf_handicap_as_written(const SgfTree& tree) {
  const std::optional<int> stones = whole_number(tree.info("HA"));
  if (stones && *stones < 0) {
    refuse(tree, "HA", "is not a number of stones");
  }
  return stones;
}

int sgf_handicap(const SgfTree& tree) {
  return sgf_handicap_as_written(tree).value_or(0);
}

int sgf_count(const SgfProperty& property, std::size_t value) {
  const int stones = whole_number(property.values[value]).value_or(-1);
  if (stones < 0 || stones > kLargestKomi) {
    refuse(property, property.values[value], "is not a number of stones");
  }
  return stones;
}

Vertex sgf_move_vertex(const SgfProperty& property, int size) {
  const std::string_view text = trim_space(property.values.front());
  if (property.values.size() > 1) {
    refuse(property, text, "is a move with more than one value");
  }
  return is_pass(text, size) ? kPassVertex : point_on_board(property, text, size);
}

std::vector<Vertex> sgf_points(const SgfProperty& property, int size) {
  std::vector<Vertex> points;
  std::vector<bool> is_listed(static_cast<std::size_t>(size) * size);
  for (const std::string_view value : property.values) {
    if (is_pass(trim_space(value), size)) {
      continue;
    }
    const std::size_t colon = value.find(':');
    const Vertex from = point_on_board(property, value.substr(0, colon), size);
    const Vertex to = point_on_board(property, value.substr(colon + 1), size);
    for (int y = std::max(from.y, to.y); y >= std::min(from.y, to.y); --y) {
      for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
        const Vertex vertex{x, y};
        if (!is_listed[vertex.index(size)]) {
          is_listed[vertex.index(size)] = true;
          points.push_back(vertex);
        }
      }
    }
  }
  return points;
}

std::optional<Color> sgf_color(const SgfProperty& property) {
  const std::string_view text = trim_space(property.values.front());
  // An example in the FF[3] specification led some programs to write numbers.
  if (text == "1" || text == "2") {
    return text == "1" ? Color::kBlack : Color::kWhite;
  }
  return parse_color(text);
}

// {fmt} gives the fewest digits that read back the same, but a tiny number with an exponent.
std::string sgf_number(double value) {
  std::string text = fmt::to_string(value);
  const std::size_t exponent = text.find("e-");
  if (exponent == std::string::npos) {
    return text;
  }
  const auto digits = static_cast<int>(exponent - std::min(text.find('.'), exponent - 1) - 1);
  return fmt::format("{:.{}f}", value,
                     digits + parse_number<int>(text.substr(exponent + 2)).value_or(0));
}

// One more decimal tells a real komi of 375 or 3.75 from the way servers write 7.5.
std::string sgf_komi_text(double komi, const SgfTree& file) {
  const std::string text = sgf_number(komi);
  if (text.find('.') == std::string::npos) {
    return (text.size() == 3 && komi > 0) || is_from_fox(file) ? text + ".0" : text;
  }
  return text.ends_with(".25") || text.ends_with(".75") ? text + '0' : text;
}

std::string color_letter(Color color) {
  return color == Color::kBlack ? "B" : "W";
}

std::string to_sgf(Vertex vertex, int size) {
  if (vertex.is_pass()) {
    return "";
  }
  return {static_cast<char>('a' + vertex.x), static_cast<char>('a' + size - 1 - vertex.y)};
}

}  // namespace tobi
