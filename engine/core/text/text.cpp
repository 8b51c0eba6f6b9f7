#include "engine/core/text/text.h"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cmath>

#include "rules/random.h"

namespace tobi {
namespace {

struct IllegalMove {
  std::string_view cause;
  std::string_view lesson;
};

// In the order of Legality.
constexpr auto kIllegalMoves = std::to_array<IllegalMove>({
    {" is legal", "."},
    {" is off the board", "."},
    {" is occupied", ": there is a stone on it already."},
    {" would be suicide", ": your stone would have no liberty, and it captures nothing."},
    {" would take the ko back at once", ". Play elsewhere first."},
    {" would repeat an earlier position", ", which the ko rule forbids."},
});

}  // namespace

std::string printable(std::string_view text) {
  std::u32string characters = utf8::utf8to32(utf8::replace_invalid(text));
  for (char32_t& c : characters) {
    const bool is_space = c == '\t' || c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
    const bool is_control = c < ' ' || (c >= 0x7F && c <= 0x9F);
    const bool sets_direction = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
    c = is_space ? U' ' : is_control || sets_direction ? U'\uFFFD' : c;
  }
  return utf8::utf32to8(characters);
}

std::string fixed_text(double value, int decimals) {
  const std::string text = fmt::format("{:.{}f}", value, decimals);
  const bool is_zero = text.find_first_not_of("-0.") == std::string::npos;
  return is_zero && text.starts_with('-') ? text.substr(1) : text;
}

std::string number_text(double value) {
  std::string text = fixed_text(value, 6);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) {
    text.pop_back();
  }
  return text;
}

std::string counted(int count, const std::string& thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

std::string in_words(int count) {
  constexpr std::array kWords{"no",    "one",   "two",  "three", "four",   "five",  "six",
                              "seven", "eight", "nine", "ten",   "eleven", "twelve"};
  return count >= 0 && count < std::ssize(kWords) ? kWords[count] : std::to_string(count);
}

std::string stones_text(int count) {
  return count == 1 ? "stone" : in_words(count) + " stones";
}

std::string liberties_text(int count) {
  return in_words(count) + (count == 1 ? " liberty" : " liberties");
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
    result[0] = static_cast<char>(result[0] - 'a' + 'A');
  }
  return result;
}

std::string joined(const std::string& first, const std::string& second) {
  return first + (first.empty() || second.empty() ? "" : " ") + second;
}

void add_paragraph(std::vector<std::string>& lines, std::string_view text, std::size_t indent) {
  const std::size_t width = 79 - indent;
  while (!text.empty()) {
    const std::size_t end = text.size() <= width ? text.size() : text.rfind(' ', width);
    lines.emplace_back(indent, ' ').append(text.substr(0, end));
    text.remove_prefix(end < text.size() ? end + 1 : text.size());
  }
}

std::string color_name(Color color) {
  return color == Color::kBlack ? "Black" : "White";
}

std::string score_text(double black_lead) {
  const std::string margin = number_text(std::abs(black_lead));
  return margin == "0" ? margin : (black_lead > 0 ? "B+" : "W+") + margin;
}

std::string lead_text(double black_lead) {
  return black_lead == 0 ? "a draw"
                         : color_name(black_lead > 0 ? Color::kBlack : Color::kWhite) + " by " +
                               number_text(std::abs(black_lead));
}

std::string expected_lead_text(double black_lead) {
  return black_lead == 0 ? "a close game" : lead_text(black_lead);
}

std::string illegal_move_text(Legality legality, Vertex vertex) {
  return to_string(vertex).append(kIllegalMoves[static_cast<int>(legality)].cause);
}

std::string why_illegal(Legality legality, Vertex vertex) {
  return illegal_move_text(legality, vertex)
      .append(kIllegalMoves[static_cast<int>(legality)].lesson);
}

std::string with_line_ends(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) {
    text += line + '\n';
  }
  return text;
}

std::string vertices_text(const std::vector<Vertex>& vertices) {
  std::string text;
  for (const Vertex vertex : vertices) {
    text += (text.empty() ? "" : " ") + to_string(vertex);
  }
  return text;
}

std::vector<Vertex> in_reading_order(std::vector<Vertex> vertices) {
  std::sort(vertices.begin(), vertices.end(),
            [](Vertex a, Vertex b) { return a.y != b.y ? a.y > b.y : a.x < b.x; });
  return vertices;
}

std::string grid_text(int size, const std::function<std::string(Vertex)>& word,
                      char row_separator) {
  std::string text;
  for (int y = size - 1; y >= 0; --y) {
    for (int x = 0; x < size; ++x) {
      text += word({x, y}) + (x + 1 < size ? ' ' : row_separator);
    }
  }
  text.pop_back();
  return text;
}

std::string sealed(std::string text) {
  std::uint64_t checksum = 0;
  for (const unsigned char byte : text) {
    checksum = mixed(checksum, byte);
  }
  return text.replace(text.find(kBlankSeal), kBlankSeal.size(),
                      fmt::format("tobi-seal-{:016x}", checksum));
}

bool has_unbroken_seal(const std::string& text) {
  const std::size_t at = text.find("tobi-seal-");
  return at != std::string::npos &&
         sealed(std::string(text).replace(at, kBlankSeal.size(), kBlankSeal)) == text;
}

}  // namespace tobi
