#include "ai/final_count.h"
#include "engine/library/conversions.h"
#include "engine/text/text.h"

namespace tobi::api {
namespace {

Score to_score(const FinalCount& count) {
  const auto listed = [](std::vector<tobi::Vertex> points) {
    return to_public(in_reading_order(std::move(points)));
  };
  return {.result = score_text(count.expected_lead()),
          .black = count.sides[0].total(),
          .white = count.sides[1].total(),
          .dead = listed(count.with_status(PointStatus::kDead)),
          .black_territory = listed(to_vertices(count.territory[0])),
          .white_territory = listed(to_vertices(count.territory[1])),
          .is_finished = count.is_finished()};
}

}  // namespace

Score count(const Game& game) {
  return to_score(count_or_forecast(GameState::of(game)));
}

Score count(const Game& game, const std::vector<Vertex>& dead) {
  const tobi::Game& position = GameState::of(game);
  PointSet named;
  for (const Vertex vertex : dead) {
    named.set(GameGrid::point(point_with_stone(vertex, position)));
  }
  PointSet chains;
  for (const tobi::Color color : kColors) {
    const PointSet stones = position.board().stones(color);
    chains |= (named & stones).flood(stones);
  }
  return to_score(final_count(position, chains));
}

}  // namespace tobi::api
