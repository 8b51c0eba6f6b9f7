#pragma once

#include <string>
#include <vector>

#include "engine/core/text/board_diagram.h"

namespace tobi {

// A board to show, and what is said of it.
struct Exhibit {
  // Numbers the first nine moves of a line, where they fall on empty points.
  void number(const std::vector<Vertex>& line);
  void mark(const PointSet& points, char symbol);
  // Those that stand on the board become 'x' and 'o'.
  void mark_stones(const PointSet& stones);

  Game game;
  // Beside those: 'b' and 'w' are territory, '*' is a good point, and '?' one to think about.
  BoardMarks marks{};
  std::vector<std::string> lines{};
};

// A rectangle of the board, with its corners.
struct BoardPart {
  Vertex low;
  Vertex high;
};
// Holds these points, a line around them, and any edge that is near. With none, the whole board.
BoardPart part_around(const PointSet& points, int size);

}  // namespace tobi
