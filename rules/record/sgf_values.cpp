#include "rules/record/sgf_values.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "rules/ascii.h"
#include "rules/game.h"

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

std::optional<double> sgf_komi_as_written(const SgfTree& tree) {
  std::string_view text = tree.info("KM");
  if (text.empty()) {
    return std::nullopt;
  }
  const std::optional<double> komi = take_number(text);
  if (komi && !(std::abs(*komi) <= kLargestKomi)) {
    refuse(tree, "KM", "is beyond a million points");
  }
  const std::string unit = lower_case(trim_space(text));
  constexpr std::array<std::string_view, 7> kPoints{"",     "points", "point", "pts",
                                                    "moku", "目",     "집"};
  constexpr std::array<std::string_view, 4> kAndAHalf{"1/2", "½", "目半", "집반"};
  if (komi && std::ranges::count(kPoints, unit) > 0) {
    return komi;
  }
  if (komi && std::ranges::count(kAndAHalf, unit) > 0) {
    return *komi + std::copysign(0.5, *komi);
  }
  refuse(tree, "KM", "is not a number of points, such as KM[6.5]");
}

// Some servers write hundredths, and Chinese records count in stones, each worth two points.
std::optional<double> sgf_komi(const SgfTree& tree, int size) {
  const std::optional<double> written = sgf_komi_as_written(tree);
  if (!written) {
    return std::nullopt;
  }
  const std::string_view text = tree.info("KM");
  const bool is_in_hundredths = text.size() == 3 && *written > 200 &&
                                std::fmod(*written, 25) == 0 &&
                                (std::fmod(*written, 100) != 0 || *written > size * size);
  const double komi = is_in_hundredths ? *written / 100 : *written;
  const bool is_in_stones =
      text.size() <= 4 && komi > 2 && komi < 4 && std::fmod(komi, 0.5) == 0.25;
  return is_in_stones ? 2 * komi : komi;
}

std::optional<Rules> sgf_rules(const SgfTree& tree) {
  // As in "Tromp/Taylor", "Ing Goe" and "Japanese rules": the whole name, or else its first word.
  std::string name(tree.info("RU"));
  std::erase(name, '/');
  const std::optional<Rules> rules = find_rules(name);
  return rules ? rules : find_rules(name.substr(0, name.find_first_of(" ,(")));
}

int sgf_handicap(const SgfTree& tree) {
  const std::string_view text = tree.info("HA");
  const std::optional<int> stones = text.empty() ? 0 : whole_number(text);
  if (!stones || *stones < 0) {
    refuse(tree, "HA", "is not a number of stones");
  }
  return *stones;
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
  const std::optional<Color> color = parse_color(text);
  if (!color && !text.empty()) {
    refuse(property, text, "is not a colour: expected B or W");
  }
  return color;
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
