#pragma once

#include "rules/game.h"

namespace tobi {

// Fewer stones than this make no seki inside an eye.
inline constexpr int kLeastSekiChain = 3;

// The empty points that no enemy touches.
PointSet room_of(const GameBoard& board, Color color);

// `points`, with the whole of each chain that has a stone among them.
PointSet whole_chains(const GameBoard& board, const PointSet& points);

// `points`, and all that they reach in so many steps through `area`.
PointSet within_steps(const PointSet& points, int steps, const PointSet& area);

// Whether this stone could be taken as a ko.
bool stands_in_ko(const GameBoard& board, Point stone);

// In steps, whatever stands in the way.
int distance_between(const GameBoard& board, const PointSet& first, const PointSet& second);

// The points on the ways between two sets that are at most `slack` steps longer than the shortest.
PointSet corridor(const GameBoard& board, const PointSet& first, const PointSet& second, int slack);

// The stones of `among` that stand together with the chain at `stone`: they share a liberty, or
// have liberties side by side that no enemy touches.
PointSet linked_stones(const GameBoard& board, Point stone, const PointSet& among);

// Of those, the ones that cannot be cut off at once. A large group would else live by one part,
// while the part that was asked about dies. A few stones take their near friends along anyway.
PointSet firmly_linked_stones(const GameBoard& board, Point stone, const PointSet& linked);

// The linked stones, and the stones of `among` and of their colour that lie within a few steps of
// them. The parts of a group in a problem are often kept apart by the attacker's stones.
PointSet nearby_stones(const GameBoard& board, Point stone, const PointSet& among);

// If `stone` is inside a small eye, a stone of the largest chain around that, unless the chain has
// other room. Else kNoPoint.
Point surrounding_chain(const GameBoard& board, Point stone);

// The stones that have room to live in, going by their shape alone: they reach many empty points
// that no enemy touches.
PointSet stones_with_room(const GameBoard& board);

}  // namespace tobi
