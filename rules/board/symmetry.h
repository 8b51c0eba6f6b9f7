#pragma once

#include "rules/board/vertex.h"

namespace tobi {

// The board turned or mirrored: 0 is as it stands.
inline constexpr int kSymmetries = 8;
inline constexpr int kHalfTurn = 3;

constexpr bool swaps_axes(int symmetry) {
  return (symmetry & 4) != 0;
}

constexpr Vertex turned(Vertex vertex, int symmetry, int width, int height) {
  const int x = (symmetry & 1) != 0 ? width - 1 - vertex.x : vertex.x;
  const int y = (symmetry & 2) != 0 ? height - 1 - vertex.y : vertex.y;
  return swaps_axes(symmetry) ? Vertex{y, x} : Vertex{x, y};
}

constexpr Vertex turned(Vertex vertex, int symmetry, int size) {
  return turned(vertex, symmetry, size, size);
}

}  // namespace tobi
