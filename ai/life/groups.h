#pragma once

#include "rules/game.h"

namespace tobi {

// Fewer stones than this make no seki inside an eye.
inline constexpr int kLeastSekiChain = 3;

// `points`, with the whole of each chain that has a stone among them.
PointSet whole_chains(const GameBoard& board, const PointSet& points);

// `points`, and all that they reach in so many steps through `area`.
PointSet within_steps(const PointSet& points, int steps, const PointSet& area);

// The points on the ways between two sets that are at most `slack` steps longer than the shortest.
PointSet corridor(const GameBoard& board, const PointSet& first, const PointSet& second, int slack);

// The stones of `among` that stand together with the chain at `stone`: they share a liberty, or
// have liberties side by side that no enemy touches.
PointSet linked_stones(const GameBoard& board, Point stone, const PointSet& among);

// If `stone` is inside a small eye, a stone of the largest chain around that, unless the chain has
// other room. Else kNoPoint.
Point surrounding_chain(const GameBoard& board, Point stone);

// The stones that have room to live in, going by their shape alone: they reach many empty points
// that no enemy touches.
PointSet stones_with_room(const GameBoard& board);

// Those of `trusted` that a problem book would take for safe: they face open space, and are not
// short of liberties.
PointSet outer_stones(const GameBoard& board, const PointSet& focus, const PointSet& trusted);

// Where a group that is under siege can look for life: a few steps from its stones, fewer along
// the `safe` enemy stones, with the corners behind and the liberties of the chains inside.
PointSet siege_area(const GameBoard& board, const PointSet& group, const PointSet& safe);

// The stones that a fight about `focus` may take for safe: those that pass Benson's test, and those
// of `trusted` that have room and five liberties in it (four, far from the fight), and are no part
// of the groups at stake.
PointSet safe_stones(const GameBoard& board, const PointSet& focus, const PointSet& trusted);

}  // namespace tobi
