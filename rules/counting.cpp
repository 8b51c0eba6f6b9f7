#include "rules/counting.h"

namespace tobi {
namespace {

std::array<PointSet, 2> territories(const Game& game, const Agreement& agreement) {
  const GameBoard& board = game.board();
  const PointSet open = (board.empty() - agreement.neutral) | agreement.dead;
  std::array<PointSet, 2> reach;
  for (const Color color : kColors) {
    reach[index(color)] = (board.stones(color) - agreement.dead).flood(open) & open;
  }
  const PointSet void_points =
      game.rules().counting == Counting::kTerritory ? agreement.seki.flood(open) : PointSet{};
  return {reach[0] - reach[1] - void_points, reach[1] - reach[0] - void_points};
}

SideCount count_side(const Game& game, const Agreement& agreement, const PointSet& territory,
                     Color color) {
  SideCount side{.territory = territory.count()};
  if (game.rules().counting == Counting::kArea) {
    side.stones = (game.board().stones(color) - agreement.dead).count();
    side.neutral = (agreement.neutral_to_share + (color == game.to_move() ? 1 : 0)) / 2;
  } else {
    side.prisoners = game.prisoners(color);
    side.dead_stones = (game.board().stones(opponent(color)) & agreement.dead).count();
    side.defences = (agreement.defences[index(color)] & territory).count();
  }
  if (color == Color::kWhite) {
    side.komi = game.komi();
    side.handicap_points = game.rules().handicap_points(game.handicap());
  }
  return side;
}

}  // namespace

std::vector<Vertex> Count::with_status(PointStatus wanted) const {
  std::vector<Vertex> result;
  for (int i = 0; i < size * size; ++i) {
    if (statuses[i] == wanted) {
      result.push_back({i % size, i / size});
    }
  }
  return result;
}

Count count_game(const Game& game, const Agreement& agreement) {
  const GameBoard& board = game.board();
  const PointSet stones = board.on_board() - board.empty();
  Agreement agreed;
  if (!game.rules().every_stone_alive) {
    agreed = {agreement.dead & stones, (agreement.seki & stones) - agreement.dead,
              agreement.neutral, agreement.defences, agreement.neutral_to_share};
  }

  Count count;
  count.size = game.size();
  count.territory = territories(game, agreed);
  for (const Color color : kColors) {
    count.sides[index(color)] = count_side(game, agreed, count.territory[index(color)], color);
  }
  count.statuses.assign(board.on_board().count(), PointStatus::kDame);
  const auto mark = [&](const PointSet& points, PointStatus status) {
    points.for_each(
        [&](Point point) { count.statuses[GameGrid::vertex(point).index(count.size)] = status; });
  };
  mark(count.territory[0], PointStatus::kBlackTerritory);
  mark(count.territory[1], PointStatus::kWhiteTerritory);
  mark(stones, PointStatus::kAlive);
  mark(agreed.seki, PointStatus::kSeki);
  mark(agreed.dead, PointStatus::kDead);
  return count;
}

}  // namespace tobi
