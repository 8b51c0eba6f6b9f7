#pragma once

#include <array>
#include <cstdint>

#include "rules/game.h"

namespace tobi {

// The last moves, newest first. Each is a point, kPass or kNoPoint.
using RecentMoves = std::array<Point, 4>;
inline constexpr RecentMoves kNoRecentMoves{kNoPoint, kNoPoint, kNoPoint, kNoPoint};

constexpr RecentMoves followed_by(const RecentMoves& moves, Point next) {
  return {next, moves[0], moves[1], moves[2]};
}

// Those of the last moves that were played in turn, if `color` is to move.
template <int N>
RecentMoves recent_moves(const Game& game, Color color) {
  RecentMoves recent = kNoRecentMoves;
  auto move = game.moves().rbegin();
  for (Point& point : recent) {
    color = opponent(color);
    if (move == game.moves().rend() || move->color != color) {
      break;
    }
    point = Grid<N>::point(move++->vertex);
  }
  return recent;
}

// One value for each intersection of any board, by Vertex::index.
template <typename T>
using VertexMap = std::array<T, kMaxBoardSize * kMaxBoardSize>;

// What the network is told of each point, as bit numbers. "Own" is the side to move. A change here
// needs new weights.
struct Plane {
  static constexpr int kOnBoard = 0;
  static constexpr int kOwnStone = 1;  // With 1, 2, 3, 4 or more liberties.
  static constexpr int kEnemyStone = 6;
  static constexpr int kLegal = 11;
  static constexpr int kOwnLibertiesAfter = 12;  // 1, 2 or 3, after a move here.
  static constexpr int kEnemyLibertiesAfter = 15;
  static constexpr int kCaptures = 18;
  static constexpr int kRescues = 19;  // The liberty of an own chain in atari.
  static constexpr int kInLadder = 20;
  static constexpr int kStartsLadder = 21;
  static constexpr int kRunsIntoLadder = 22;
  static constexpr int kKo = 23;
  static constexpr int kRecentMove = 24;  // The last four.
  static constexpr int kChainSize = 28;   // At least 3, at least 8.
  static constexpr int kOwnEnclosure = 30;
  static constexpr int kEnemyEnclosure = 31;
  static constexpr int kCount = 32;

  // The network for fights is told these in place of the last moves. See Fight.
  static constexpr int kAtStake = kRecentMove;
  static constexpr int kAlsoAtStake = kRecentMove + 1;
  static constexpr int kRim = kRecentMove + 2;
  static constexpr int kBarred = kRecentMove + 3;
};

// The rectangle of the board that a network is shown.
struct Window {
  // The index of a point in the network's inputs and outputs.
  int place(Vertex vertex) const { return (vertex.y - corner.y) * width + vertex.x - corner.x; }

  template <int N>
  Bitboard<N> points() const {
    Bitboard<N> result;
    for (int place = 0; place < width * height; ++place) {
      result.set(Grid<N>::point({corner.x + place % width, corner.y + place / width}));
    }
    return result;
  }

  Vertex corner{0, 0};  // The lower left one.
  int width = 0;
  int height = 0;
};

// A division of the board into connected parts, over each of which the network pools.
struct Partition {
  int parts = 0;
  VertexMap<std::uint16_t> part{};  // From 0 to parts - 1.
};

struct NetworkInputs {
  int width = 0;
  int height = 0;
  VertexMap<std::uint32_t> planes{};
  // The connected parts of Black, White and empty.
  Partition chains{};
  // Those of four sets: each colour's stones with the empty points that touch only that colour, the
  // empty points that touch both, and those that touch neither.
  Partition groups{};
};

// Liberties and ladders are those of the whole board, however little of it is shown.
template <int N>
void describe_position(const Board<N>& board, const Window& window, Color to_move,
                       const RecentMoves& recent, NetworkInputs& inputs);

template <int N>
void describe_position(const Board<N>& board, Color to_move, const RecentMoves& recent,
                       NetworkInputs& inputs) {
  describe_position(board, {{0, 0}, board.size(), board.size()}, to_move, recent, inputs);
}

}  // namespace tobi
