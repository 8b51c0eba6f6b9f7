#include "engine/core/score/agreed_count.h"

#include "rules/record/sgf_values.h"

namespace tobi {

PointSet dead_stones_in(const Count& count) {
  PointSet dead;
  for (const Vertex stone : count.with_status(PointStatus::kDead)) {
    dead.set(GameGrid::point(stone));
  }
  return dead;
}

MarkedTerritory territory_of(const Game& game, const Count& count) {
  MarkedTerritory marked = count.territory;
  const PointSet dead = dead_stones_in(count);
  for (const Color color : kColors) {
    marked[index(color)] |= dead & game.board().stones(opponent(color));
  }
  return marked;
}

FinalCount agreed_count(const Game& game, const std::optional<MarkedTerritory>& marked) {
  FinalCount proposed = final_count(game);
  if (!marked) {
    return proposed;
  }
  PointSet dead;
  for (const Color color : kColors) {
    const PointSet& enemies = game.board().stones(opponent(color));
    dead |= ((*marked)[index(color)] & enemies).flood(enemies);
  }
  return dead == dead_stones_in(proposed) ? proposed : final_count(game, dead);
}

std::optional<MarkedTerritory> marked_territory(const SgfTree& tree, const Game& end) {
  std::optional<MarkedTerritory> marked;
  if (tree.find("TOBIV") == nullptr || end.consecutive_passes() < 2) {
    return marked;
  }
  for (const Color color : kColors) {
    if (const SgfProperty* points =
            tree.nodes[tree.end_of_main_line()].find('T' + color_letter(color))) {
      PointSet& territory = (marked ? *marked : marked.emplace())[index(color)];
      for (const Vertex point : sgf_points(*points, end.size())) {
        territory.set(GameGrid::point(point));
      }
    }
  }
  return marked;
}

void mark_territory(SgfTree& tree, int size, const std::optional<MarkedTerritory>& marked) {
  SgfNode& end = tree.nodes[tree.end_of_main_line()];
  for (const Color color : kColors) {
    const std::string name = 'T' + color_letter(color);
    end.erase(name);
    if (marked) {
      std::vector<std::string> points;
      for (const Vertex point : to_vertices((*marked)[index(color)])) {
        points.push_back(to_sgf(point, size));
      }
      points.resize(std::max<std::size_t>(points.size(), 1));
      end.set(name, std::move(points));
    }
  }
}

}  // namespace tobi
