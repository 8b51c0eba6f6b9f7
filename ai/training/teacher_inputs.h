#pragma once

#include <span>

#include "ai/network/inputs.h"
#include "ai/tactics/ladder_map.h"
#include "rules/board/area.h"
#include "rules/life/benson.h"

namespace tobi {

// The input planes of the teacher, a KataGo network of model version 8, as bit numbers.
struct TeacherPlane {
  static constexpr int kOnBoard = 0;
  static constexpr int kOwnStone = 1;  // Then the enemy's.
  static constexpr int kLiberties = 3;
  static constexpr int kKo = 6;
  static constexpr int kRecentMove = 9;
  static constexpr int kInLadder = 14;  // Now, one move ago, two moves ago.
  static constexpr int kStartsLadder = 17;
  static constexpr int kOwnArea = 18;  // Then the enemy's.
};

// A colour's area with every stone alive, but for those inside the other's pass-alive groups.
template <int N>
std::array<Bitboard<N>, 2> teacher_areas(const Board<N>& board) {
  auto area = areas(board);
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const Bitboard<N> alive = pass_alive_stones(board, color);
    (board.on_board() - board.stones(color)).for_each_region([&](const Bitboard<N>& region) {
      const Bitboard<N> wall = region.adjacent() & board.stones(color);
      if (wall.any() && (wall - alive).none() && (region - wall.adjacent()).count() <= 1) {
        area[index(color)] |= region;
        area[index(opponent(color))] -= region;
      }
    });
  }
  return area;
}

// `boards` and `moves` are the game's last ones, newest first.
template <int N>
VertexMap<std::uint32_t> describe_for_teacher(const std::array<const Board<N>*, 3>& boards,
                                              Color to_move, std::span<const Point> moves) {
  const Board<N>& board = *boards[0];
  VertexMap<std::uint32_t> planes{};
  const auto mark = [&](Point point, int plane) {
    if (point >= 0) {
      planes[Grid<N>::vertex(point).index(board.size())] |= 1U << plane;
    }
  };
  const auto mark_all = [&](const Bitboard<N>& points, int plane) {
    points.for_each([&](Point point) { mark(point, plane); });
  };
  mark_all(board.on_board(), TeacherPlane::kOnBoard);
  const auto area = teacher_areas(board);
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const int side = color == to_move ? 0 : 1;
    mark_all(board.stones(color), TeacherPlane::kOwnStone + side);
    mark_all(area[index(color)], TeacherPlane::kOwnArea + side);
    board.stones(color).for_each([&](Point stone) {
      if (board.liberty_count(stone) <= 3) {
        mark(stone, TeacherPlane::kLiberties + board.liberty_count(stone) - 1);
      }
    });
  }
  mark(board.ko_point(to_move), TeacherPlane::kKo);
  for (int age = 0; age < std::ssize(moves); ++age) {
    mark(moves[age], TeacherPlane::kRecentMove + age);
  }
  for (int age = 0; age < std::ssize(boards); ++age) {
    const LadderMap<N> ladders = map_ladders(*boards[age], to_move);
    mark_all(ladders.stones, TeacherPlane::kInLadder + age);
    if (age == 0) {
      mark_all(ladders.ataris, TeacherPlane::kStartsLadder);
    }
  }
  return planes;
}

}  // namespace tobi
