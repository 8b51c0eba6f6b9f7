#pragma once

#include <vector>

#include "ai/network/network.h"
#include "rules/game.h"

namespace tobi {

// The network's view of a position, with no search. Both are by Vertex::index.
struct Opinion {
  std::vector<float> policy;     // As in NetworkOutputs.
  std::vector<float> ownership;  // From -1 (the opponent's) to 1.
};

// With `color` to move, as the mean over the first so many of the board's eight symmetries.
Opinion network_opinion(const Network& network, const Game& game, Color color, Skill skill,
                        int symmetries);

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

}  // namespace tobi
