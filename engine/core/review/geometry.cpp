#include "engine/core/review/geometry.h"

#include <algorithm>
#include <cstdlib>

namespace tobi {

int king_distance(Vertex a, Vertex b) {
  if (a.is_pass() || b.is_pass()) {
    return a == b ? 0 : kMaxBoardSize;
  }
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

PointSet surroundings(Vertex move, int size, int lines) {
  PointSet points;
  PointSet::square(size).for_each([&](Point point) {
    if (king_distance(GameGrid::vertex(point), move) <= lines) {
      points.set(point);
    }
  });
  return points;
}

PointSet point_set(Vertex move) {
  return move.is_pass() ? PointSet{} : PointSet::of(GameGrid::point(move));
}

int line_of(Vertex point, int size) {
  return 1 + std::min({point.x, point.y, size - 1 - point.x, size - 1 - point.y});
}

GameBoard board_after(GameBoard board, Move move) {
  if (move.vertex.is_pass()) {
    board.pass();
  } else {
    board.play(GameGrid::point(move.vertex), move.color);
  }
  return board;
}

PointSet captured_by(const GameBoard& board, Move move) {
  const Color enemy = opponent(move.color);
  return board.stones(enemy) - board_after(board, move).stones(enemy);
}

std::vector<PointSet> chains_in(const GameBoard& board, Color color, const PointSet& points) {
  std::vector<PointSet> chains;
  board.stones(color).for_each_region([&](const PointSet& chain) {
    if ((chain & points).any()) {
      chains.push_back(chain);
    }
  });
  std::ranges::stable_sort(chains, std::greater{}, &PointSet::count);
  return chains;
}

std::vector<PointSet> chains_beside(const GameBoard& board, Color color, Vertex point) {
  return chains_in(board, color, point_set(point).adjacent());
}

bool is_in_empty_triangle(const GameBoard& board, Vertex stone) {
  const Point point = GameGrid::point(stone);
  const Cell own = board.cell(point);
  for (const int across : {-1, 1}) {
    for (const int up : {-GameGrid::kStride, GameGrid::kStride}) {
      const std::array square{board.cell(point + across), board.cell(point + up),
                              board.cell(point + across + up)};
      if (std::ranges::count(square, own) == 2 && std::ranges::count(square, Cell::kEmpty) == 1) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace tobi
