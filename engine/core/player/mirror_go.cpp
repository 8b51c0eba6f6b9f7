#include "engine/core/player/mirror_go.h"

#include <algorithm>

#include "rules/board/symmetry.h"

namespace tobi {
namespace {

constexpr double kMostPointsRisked = 3;

// How many of the last moves of `color` in a row were answered by their images.
int mirrored_moves(const Game& game, Color color) {
  const std::vector<Move>& moves = game.moves();
  int count = 0;
  for (auto last = std::ssize(moves) - 1; last > 0; last -= 2, ++count) {
    const Move own = moves[last - 1];
    if (own.color != color || own.vertex.is_pass() ||
        moves[last] != Move{opponent(color), turned(own.vertex, kHalfTurn, game.size())}) {
      break;
    }
  }
  return count;
}

}  // namespace

std::vector<Vertex> moves_against_mirror(const Game& game, Color color) {
  const int size = game.size();
  // Fewer happen by chance in the corners.
  const int least_mirrored = 1 + size / 3;
  if (-sign(color) * game.white_bonus() > 1 || mirrored_moves(game, color) < least_mirrored) {
    return {};
  }
  PointSet centre;
  for (const int x : {(size - 1) / 2, size / 2}) {
    for (const int y : {(size - 1) / 2, size / 2}) {
      centre.set(GameGrid::point({x, y}));
    }
  }
  const GameBoard& board = game.board();
  const PointSet& theirs = board.stones(opponent(color));
  PointSet moves = centre & board.empty();
  if (moves.none()) {
    const PointSet pressed = ((centre | centre.adjacent()) & theirs).flood(theirs);
    moves = (pressed | centre).adjacent() & board.empty();
  }
  return to_vertices(moves);
}

void prefer_against_mirror(const std::vector<Vertex>& moves, std::vector<Candidate>& candidates) {
  double least_lead = candidates.front().score_lead - kMostPointsRisked;
  auto best = candidates.begin();
  for (auto move = candidates.begin(); move != candidates.end(); ++move) {
    if (move->score_lead > least_lead && std::ranges::count(moves, move->move) > 0) {
      least_lead = move->score_lead;
      best = move;
    }
  }
  std::rotate(candidates.begin(), best, best + 1);
}

}  // namespace tobi
