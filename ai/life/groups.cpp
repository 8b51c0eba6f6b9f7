#include "ai/life/groups.h"

#include "ai/tactics/chains.h"
#include "rules/life/benson.h"

namespace tobi {
namespace {

constexpr int kLeastRoom = 9;
constexpr int kWallLiberties = 5;

PointSet room_of(const GameBoard& board, Color color) {
  return board.empty() - board.stones(opponent(color)).adjacent();
}

}  // namespace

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

PointSet corridor(const GameBoard& board, const PointSet& first, const PointSet& second,
                  int slack) {
  int distance = 0;
  for (PointSet reached = first; (reached & second).none(); ++distance) {
    reached = within_steps(reached, 1, board.on_board());
  }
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

Point surrounding_chain(const GameBoard& board, Point stone) {
  constexpr int kLargestEye = 8;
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

PointSet outer_stones(const GameBoard& board, const PointSet& focus, const PointSet& trusted) {
  const PointSet candidates = (trusted & stones_with_room(board)) - focus;
  PointSet outer;
  for (const Color color : kColors) {
    const PointSet inner_liberties = (focus & board.stones(opponent(color))).adjacent();
    (candidates & board.stones(color)).for_each_region([&](const PointSet& chain) {
      const PointSet liberties = chain.adjacent() & board.empty();
      if (liberties.count() >= kWallLiberties - 1 &&
          (liberties - inner_liberties).count() >= kWallLiberties - 2) {
        outer |= chain;
      }
    });
  }
  return outer;
}

PointSet siege_area(const GameBoard& board, const PointSet& group, const PointSet& safe) {
  constexpr int kSteps = 4;
  constexpr int kLargestCorner = 12;
  const Color owner = color_of(board.cell(group.first()));
  const PointSet open = board.on_board() - safe;
  const PointSet by_wall = (safe & board.stones(opponent(owner))).adjacent() & board.empty();
  PointSet area = group;
  PointSet before = group;
  for (int step = 0; step < kSteps; ++step) {
    // A step from beside the wall counts double.
    const PointSet ready = (area - by_wall) | before;
    before = area;
    area = whole_chains(board, area | (ready.adjacent() & open));
  }
  const PointSet near = whole_chains(board, within_steps(group, 2, open)) - board.empty();
  area |= near.adjacent() & board.empty();
  (open - area).for_each_region([&](const PointSet& rest) {
    if (rest.count() <= kLargestCorner && (rest & by_wall).none() &&
        (rest.adjacent() & area).any()) {
      area |= rest;
    }
  });
  return area;
}

PointSet safe_stones(const GameBoard& board, const PointSet& focus, const PointSet& trusted) {
  const PointSet candidates = trusted & stones_with_room(board);
  PointSet safe;
  for (const Color color : kColors) {
    const PointSet& stones = board.stones(color);
    const PointSet room = room_of(board, color);
    const PointSet at_stake = (focus & stones).flood(stones | room);
    ((candidates & stones) - at_stake).for_each_region([&](const PointSet& chain) {
      const bool is_far = (chain & within_steps(focus, 3, board.empty() | chain)).none();
      if ((chain.adjacent() & room).count() >= kWallLiberties - (is_far ? 1 : 0)) {
        safe |= chain;
      }
    });
    safe |= pass_alive_stones(board, color);
  }
  return safe;
}

}  // namespace tobi
