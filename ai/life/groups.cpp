#include "ai/life/groups.h"

#include "ai/tactics/chains.h"
#include "ai/tactics/liberties.h"

namespace tobi {

PointSet room_of(const GameBoard& board, Color color) {
  return board.empty() - board.stones(opponent(color)).adjacent();
}

PointSet whole_chains(const GameBoard& board, const PointSet& points) {
  PointSet result = points;
  for (const Color color : kColors) {
    result |= (points & board.stones(color)).flood(board.stones(color));
  }
  return result;
}

PointSet within_steps(const PointSet& points, int steps, const PointSet& area) {
  PointSet result = points;
  for (int step = 0; step < steps; ++step) {
    result |= result.adjacent() & area;
  }
  return result;
}

bool stands_in_ko(const GameBoard& board, Point stone) {
  const PointSet& friends = board.stones(color_of(board.cell(stone)));
  return board.chain_size(stone) == 1 && board.liberty_count(stone) == 1 &&
         ((board.liberties(stone).adjacent() & board.on_board()) - friends).none();
}

int distance_between(const GameBoard& board, const PointSet& first, const PointSet& second) {
  int distance = 0;
  for (PointSet reached = first; (reached & second).none(); ++distance) {
    reached = within_steps(reached, 1, board.on_board());
  }
  return distance;
}

PointSet corridor(const GameBoard& board, const PointSet& first, const PointSet& second,
                  int slack) {
  const int distance = distance_between(board, first, second);
  PointSet result;
  for (int steps = 0; steps <= distance + slack; ++steps) {
    result |= within_steps(first, steps, board.on_board()) &
              within_steps(second, distance + slack - steps, board.on_board());
  }
  return result;
}

PointSet linked_stones(const GameBoard& board, Point stone, const PointSet& among) {
  const Color color = color_of(board.cell(stone));
  const PointSet friends = board.stones(color) & among;
  const PointSet room = room_of(board, color);
  PointSet group = board.chain_stones(stone);
  for (PointSet before; group != before;) {
    before = group;
    const PointSet liberties = group.adjacent() & board.empty();
    const PointSet links = liberties | ((liberties & room).adjacent() & room);
    group |= whole_chains(board, links.adjacent() & friends);
  }
  return group;
}

PointSet firmly_linked_stones(const GameBoard& board, Point stone, const PointSet& linked) {
  constexpr int kFewStones = 6;
  const Color enemy = opponent(color_of(board.cell(stone)));
  PointSet group = board.chain_stones(stone);
  for (PointSet before; group != before;) {
    before = group;
    const PointSet liberties = group.adjacent() & board.empty();
    for_each_chain(board, linked - group, [&](Point other) {
      const PointSet shared = liberties & board.liberties(other);
      if (shared.count() > 1 ||
          (shared.any() && liberties_after(board, shared.first(), enemy).count() <= 2)) {
        group |= board.chain_stones(other);
      }
    });
    if (group == before && group.count() < kFewStones) {
      group = whole_chains(board, within_steps(group, 3, board.on_board()) & linked);
    }
  }
  return group;
}

PointSet nearby_stones(const GameBoard& board, Point stone, const PointSet& among) {
  constexpr int kSteps = 3;
  const PointSet friends = among & board.stones(color_of(board.cell(stone)));
  PointSet group = linked_stones(board, stone, among);
  for (PointSet before; group != before;) {
    before = group;
    group |= whole_chains(board, within_steps(group, kSteps, board.on_board()) & friends);
  }
  return group;
}

Point surrounding_chain(const GameBoard& board, Point stone) {
  constexpr int kLargestEye = 9;
  const PointSet& enemies = board.stones(opponent(color_of(board.cell(stone))));
  const PointSet eye = PointSet::of(stone).flood(board.on_board() - enemies);
  if (eye.count() > kLargestEye) {
    return kNoPoint;
  }
  // An enemy that touches nothing else is itself inside an eye.
  const PointSet outer =
      whole_chains(board, (board.on_board() - eye - enemies).adjacent() & enemies);
  const Point wall = largest_chain(board, eye.adjacent() & outer);
  return wall != kNoPoint && !stones_with_room(board).test(wall) ? wall : kNoPoint;
}

PointSet stones_with_room(const GameBoard& board) {
  constexpr int kLeastRoom = 9;
  PointSet result;
  for (const Color color : kColors) {
    const PointSet room = room_of(board, color);
    (board.stones(color) | room).for_each_region([&](const PointSet& part) {
      if ((part & room).count() >= kLeastRoom) {
        result |= part - room;
      }
    });
  }
  return result;
}

}  // namespace tobi
