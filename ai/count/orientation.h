#pragma once

#include <algorithm>
#include <array>

#include "ai/network/evaluator.h"
#include "rules/game.h"

namespace tobi {

// Of the sixteen ways to turn a position and to name its colours, the one that sorts first. Reading
// tries moves in the order of their points, so only this makes its result the same for all sixteen.
class Orientation {
 public:
  explicit Orientation(const GameBoard& board) : size_(board.size()) {
    std::array<std::vector<Vertex>, 2> first;
    for (int way = 0; way < 2 * kSymmetries; ++way) {
      const int symmetry = way / 2;
      const bool swaps = way % 2 == 1;
      const std::array stones{
          to_vertices(moved(board.stones(swaps ? Color::kWhite : Color::kBlack), symmetry)),
          to_vertices(moved(board.stones(swaps ? Color::kBlack : Color::kWhite), symmetry))};
      if (way == 0 || stones < first) {
        first = stones;
        symmetry_ = symmetry;
        swaps_colors_ = swaps;
      }
    }
  }

  // Either way round.
  Color color(Color other) const { return swaps_colors_ ? opponent(other) : other; }
  PointSet canonical(const PointSet& points) const { return moved(points, symmetry_); }
  // It has no ko ban.
  GameBoard canonical(const GameBoard& board) const {
    return {size_, canonical(board.stones(color(Color::kBlack))),
            canonical(board.stones(color(Color::kWhite)))};
  }

  PointSet original(const PointSet& points) const {
    PointSet result;
    for (const Vertex vertex : to_vertices(PointSet::square(size_))) {
      if (points.test(GameGrid::point(turned(vertex, symmetry_, size_)))) {
        result.set(GameGrid::point(vertex));
      }
    }
    return result;
  }

 private:
  PointSet moved(const PointSet& points, int symmetry) const {
    PointSet result;
    for (const Vertex vertex : to_vertices(points & PointSet::square(size_))) {
      result.set(GameGrid::point(turned(vertex, symmetry, size_)));
    }
    return result;
  }

  int size_;
  int symmetry_ = 0;
  bool swaps_colors_ = false;
};

}  // namespace tobi
