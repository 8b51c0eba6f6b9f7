#include "engine/text/text.h"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <algorithm>
#include <cmath>

namespace tobi {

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

std::string color_name(Color color) {
  return color == Color::kBlack ? "Black" : "White";
}

std::string score_text(double black_lead) {
  const std::string margin = number_text(std::abs(black_lead));
  return margin == "0" ? margin : (black_lead > 0 ? "B+" : "W+") + margin;
}

std::string why_illegal(Legality legality, Vertex vertex) {
  const std::string name = to_string(vertex);
  switch (legality) {
    case Legality::kOffBoard:
      return name + " is off the board.";
    case Legality::kOccupied:
      return name + " is occupied: there is a stone on it already.";
    case Legality::kSuicide:
      return name + " would be suicide: your stone would have no liberty, and it captures nothing.";
    case Legality::kKo:
      return name + " would take the ko back at once. Play elsewhere first.";
    default:
      return name + " would repeat an earlier position, which the ko rule forbids.";
  }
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

}  // namespace tobi
