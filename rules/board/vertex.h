#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tobi {

inline constexpr int kMaxBoardSize = 25;

enum class Color : std::uint8_t { kBlack, kWhite };
inline constexpr std::array kColors{Color::kBlack, Color::kWhite};

constexpr int index(Color color) {
  return static_cast<int>(color);
}

constexpr Color opponent(Color color) {
  return static_cast<Color>(index(color) ^ 1);
}

// Turns a value seen by Black into one seen by `color`, and back.
constexpr int sign(Color color) {
  return 1 - 2 * index(color);
}

// An intersection, counted from the lower left corner, or a pass.
struct Vertex {
  int x = -1;
  int y = -1;

  constexpr bool is_pass() const { return x < 0; }
  constexpr bool is_on_board(int size) const { return x >= 0 && y >= 0 && x < size && y < size; }
  // The place in a list that has one value for each intersection, bottom row first.
  constexpr int index(int size) const { return y * size + x; }

  friend constexpr auto operator<=>(const Vertex&, const Vertex&) = default;
};

inline constexpr Vertex kPassVertex{};

struct Move {
  Color color = Color::kBlack;
  Vertex vertex;

  friend constexpr bool operator==(const Move&, const Move&) = default;
};

// Columns run from A to Z without I.
char column_letter(int x);

// "D4" or "pass".
std::string to_string(Vertex vertex);
// "black" or "white".
std::string to_string(Color color);

// Both accept any letter case. A vertex off the board gives nothing.
std::optional<Vertex> parse_vertex(std::string_view text, int size);
std::optional<Color> parse_color(std::string_view text);

}  // namespace tobi
