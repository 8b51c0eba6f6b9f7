#include "rules/board/vertex.h"

#include <charconv>

#include "rules/text.h"

namespace tobi {

char column_letter(int x) {
  return static_cast<char>('A' + x + (x >= 'I' - 'A' ? 1 : 0));
}

std::string to_string(Vertex vertex) {
  return vertex.is_pass() ? "pass" : column_letter(vertex.x) + std::to_string(vertex.y + 1);
}

std::string to_string(Color color) {
  return color == Color::kBlack ? "black" : "white";
}

std::optional<Vertex> parse_vertex(std::string_view text, int size) {
  const std::string name = lower_case(text);
  if (name == "pass") {
    return kPassVertex;
  }
  if (name.size() < 2 || name[0] < 'a' || name[0] > 'z' || name[0] == 'i') {
    return std::nullopt;
  }
  int row = 0;
  const char* end = name.data() + name.size();
  const auto [stop, error] = std::from_chars(name.data() + 1, end, row);
  if (error != std::errc() || stop != end || row < 1) {
    return std::nullopt;
  }
  const Vertex vertex{name[0] - 'a' - (name[0] > 'i' ? 1 : 0), row - 1};
  return vertex.is_on_board(size) ? std::optional(vertex) : std::nullopt;
}

std::optional<Color> parse_color(std::string_view text) {
  const std::string name = lower_case(text);
  if (name == "b" || name == "black") {
    return Color::kBlack;
  }
  if (name == "w" || name == "white") {
    return Color::kWhite;
  }
  return std::nullopt;
}

}  // namespace tobi
