#include "engine/core/review/scene.h"

#include <fmt/format.h>

#include "engine/core/review/parameters.h"
#include "engine/core/text/text.h"

namespace tobi {

std::string Named::opening() const {
  return capitalised(name);
}

Purpose Named::purpose(std::string_view deed) const {
  return {fmt::format(fmt::runtime(deed), pronoun == "it" ? "the stone" : pronoun),
          fmt::format(fmt::runtime(deed), name)};
}

Scene::Scene(const Game& game, Move move, const MoveReview& searched, std::int64_t solver_effort)
    : review(searched),
      effort(solver_effort),
      size(game.size()),
      mover(move.color),
      enemy(opponent(mover)),
      enemy_name(color_name(enemy)),
      last(!game.moves().empty() && game.moves().back().color == enemy ? game.moves().back().vertex
                                                                       : kPassVertex),
      played(move.vertex),
      better(review.better()),
      reply(review.after.best_line.front()),
      reply_to_better(review.after_better.value().best_line.front()),
      before(game.board()),
      after(board_after(before, move)),
      after_better(board_after(before, {mover, better})),
      stakes(stakes_of(move, review, size)) {}

double Scene::held_after_move(const PointSet& points) const {
  return mean_ownership(mover, review.after.ownership, points, size);
}

double Scene::held_after_better(const PointSet& points) const {
  return mean_ownership(mover, review.after_better.value().ownership, points, size);
}

bool Scene::is_at_stake(const PointSet& stones) const {
  return stake_accounts_for_loss() && (stones & stakes[0].points).any() &&
         swing(stones) > kReview.least_drop;
}

std::vector<PointSet> Scene::chains_at_stake(Color owner) const {
  std::vector<PointSet> chains = chains_in(before, owner, after.stones(owner));
  std::erase_if(chains, [&](const PointSet& chain) { return !is_at_stake(chain); });
  return chains;
}

double Scene::own_gain() const {
  return differences(mover, review.after.ownership, review.after_better.value().ownership,
                     surroundings(played, size), size)[0]
      .amount;
}

Vertex Scene::follow_up_near(Vertex point) const {
  constexpr std::size_t kLatest = 4;
  const std::vector<Vertex>& line = review.after.best_line;
  for (std::size_t turn = 0; turn < line.size() && turn <= kLatest; ++turn) {
    if (!point.is_pass() && king_distance(line[turn], point) <= 2) {
      return turn % 2 == 0 ? line[turn] : kPassVertex;
    }
  }
  return kPassVertex;
}

Named Scene::chain_name(const PointSet& stones, Color owner) const {
  return {fmt::format("{} {} at {}", owner == mover ? "your" : enemy_name + "'s",
                      stones_text(stones.count()), to_string(GameGrid::vertex(stones.first()))),
          stones.count() == 1 ? "it" : "them"};
}

Named Scene::group_name(const PointSet& stones, Color owner) const {
  return {fmt::format("{} group at {}", owner == mover ? "your" : enemy_name + "'s",
                      to_string(GameGrid::vertex(chains_in(before, owner, stones).at(0).first()))),
          "the group"};
}

Finding first_of(const Scene& scene, std::initializer_list<Finding (*)(const Scene&)> finders) {
  for (const auto find : finders) {
    if (Finding found = find(scene)) {
      return found;
    }
  }
  return std::nullopt;
}

}  // namespace tobi
