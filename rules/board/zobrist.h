#pragma once

#include <array>
#include <cstdint>

#include "rules/board/bitboard.h"
#include "rules/random.h"

namespace tobi {

// A key depends only on colour and coordinates, so every size class gives a position the same hash.
template <int N>
inline constexpr auto kZobristKeys = [] {
  std::array<std::array<std::uint64_t, Grid<N>::kPoints>, 2> keys{};
  for (int color = 0; color < 2; ++color) {
    for (Point point = 0; point < Grid<N>::kPoints; ++point) {
      const Vertex vertex = Grid<N>::vertex(point);
      keys[color][point] = Random(vertex.y << 16 | vertex.x << 8 | color).next();
    }
  }
  return keys;
}();

}  // namespace tobi
