#pragma once

#include <string>
#include <vector>

#include "rules/game.h"

// Plain facts of the board, as a teacher points them out.

namespace tobi {

// The larger of the distances across and up. A pass is far from every point.
int king_distance(Vertex a, Vertex b);
// The points up to so many lines from a move.
PointSet surroundings(Vertex move, int size, int lines = 2);
// Empty for a pass.
PointSet point_set(Vertex move);
// 1 on the edge.
int line_of(Vertex point, int size);

GameBoard board_after(GameBoard board, Move move);
// The enemy stones that this move takes off the board.
PointSet captured_by(const GameBoard& board, Move move);

// The chains of one colour that have a stone in `points`, largest first.
std::vector<PointSet> chains_in(const GameBoard& board, Color color, const PointSet& points);
// The same for those that touch a point.
std::vector<PointSet> chains_beside(const GameBoard& board, Color color, Vertex point);

// Whether the stone at this point is one of three that bend round an empty point.
bool is_in_empty_triangle(const GameBoard& board, Vertex stone);

}  // namespace tobi
