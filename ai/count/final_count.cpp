#include "ai/final_count.h"

#include <cmath>

#include "ai/count/borders.h"
#include "ai/count/dead_stones.h"
#include "ai/network/evaluator.h"
#include "ai/prediction.h"
#include "rules/life/benson.h"

namespace tobi {
namespace {

// The share that a colour must have of a point to claim it behind an open border, and of a wide enclosure of more than a quarter of the board.
constexpr float kClaimShare = 0.8F;
constexpr float kEnclosureShare = 0.7F;
// The same for an estimate, where the game is far from over.
constexpr float kEstimateShare = 0.6F;
// A region of more neutral points than this is still to be played in.
constexpr int kMaxNeutralRegion = 16;
// No group in seki has a larger eye.
constexpr int kMaxSekiEye = 8;

// The empty points and dead stones, shared out.
struct Claims {
  std::array<PointSet, 2> points;
  PointSet unplayed;  // Regions that are still to be played in.
};

PointSet grown(const PointSet& points) {
  return points | points.adjacent();
}

Claims find_claims(const GameBoard& board, const PointSet& dead, const Survey& survey) {
  const PointSet open = board.empty() | dead;
  const PointSet remote = open - grown(grown(board.on_board() - open) & board.on_board());
  Claims claims;
  for (const Color color : kColors) {
    const PointSet rivals = board.stones(opponent(color)) - dead;
    const PointSet enclosed =
        ((board.stones(color) - dead).flood(open) & open) - rivals.flood(open);
    PointSet& claim = claims.points[index(color)];
    claim = (survey.held(color, kClaimShare) & board.empty()) - rivals.adjacent();
    claim |= dead & board.stones(opponent(color));
    enclosed.for_each_region([&](const PointSet& region) {
      const bool is_small = 4 * region.count() <= board.on_board().count();
      if (is_small || (region & remote).none() || survey.share(color, region) >= kEnclosureShare) {
        claim |= region;
      } else {
        claims.unplayed |= region - claim;
      }
    });
  }
  (open - claims.points[0] - claims.points[1]).for_each_region([&](const PointSet& region) {
    if (region.count() > kMaxNeutralRegion || (region & remote).any()) {
      claims.unplayed |= region;
    }
  });
  return claims;
}

// The living stones beside the points that neither side can fill, with those that share their eyes.
PointSet seki_stones(const GameBoard& board, const PointSet& dead, const Border& border,
                     const PointSet& unfillable, Color color) {
  PointSet eyes;
  PointSet independent = pass_alive_stones(board, color);
  border.territory.for_each_region([&](const PointSet& region) {
    if (region.count() <= kMaxSekiEye) {
      eyes |= region;
    } else {
      independent |= region.adjacent();
    }
  });
  const PointSet living = board.stones(color) - dead;
  const PointSet dependent = living - (independent & living).flood(living);
  return (unfillable.adjacent() & dependent).flood(dependent | eyes) & dependent;
}

FinalCount count_finished(const Game& game, const DeadStones& life, const Claims& claims,
                          Budget& budget) {
  const PointSet& dead = life.dead;
  const GameBoard& board = game.board();
  const std::array<Border, 2> borders = close_borders(board, life, claims.points, budget);
  const PointSet unfillable = borders[0].unfillable & borders[1].unfillable;
  const PointSet disputed = borders[0].territory & borders[1].territory;
  Agreement agreement{.dead = dead, .seki = {}, .neutral = board.empty(), .defences = {}};
  for (const Color color : kColors) {
    const Border& border = borders[index(color)];
    agreement.seki |= seki_stones(board, dead, border, unfillable, color);
    agreement.neutral -= border.territory - disputed;
  }
  for (const Color color : kColors) {
    agreement.defences[index(color)] =
        borders[index(color)].defences - agreement.seki.flood(board.empty());
  }
  return {count_game(game, agreement), borders[0].unsettled | borders[1].unsettled,
          agreement.neutral - unfillable, borders[0].last_points | borders[1].last_points,
          agreement.defences};
}

FinalCount estimate(const Game& game, const PointSet& dead, const Claims& claims,
                    const Survey& survey) {
  std::array<PointSet, 2> likely;
  for (const Color color : kColors) {
    likely[index(color)] = claims.points[index(color)] | survey.held(color, kEstimateShare);
    likely[index(color)] -= (game.board().stones(opponent(color)) - dead).adjacent();
  }
  Agreement agreement;
  agreement.dead = dead;
  agreement.neutral = game.board().empty() - (likely[0] - likely[1].adjacent()) -
                      (likely[1] - likely[0].adjacent());
  return {
      count_game(game, agreement), claims.unplayed, agreement.neutral - claims.unplayed, {}, {}};
}

FinalCount count_with(const Game& game, const DeadStones& life, const Survey& survey,
                      Budget& budget) {
  const Claims claims = find_claims(game.board(), life.dead, survey);
  FinalCount count = claims.unplayed.any() ? estimate(game, life.dead, claims, survey)
                                           : count_finished(game, life, claims, budget);
  count.unsettled |= life.unsettled;
  if (game.rules().every_stone_alive) {
    // Dead stones count until they are captured, so the game is not over before that.
    static_cast<Count&>(count) = count_game(game, {});
    count.unsettled |= life.dead;
  }
  return count;
}

}  // namespace

FinalCount final_count(const Game& game, const Deadline& deadline) {
  Budget budget(Budget::kAnyEffort, deadline);
  GameBoard board = game.board();
  board.pass();  // A ko ban would make the answer depend on whether someone has passed.
  const Survey survey(board, kSymmetries);
  Budget share = budget.part(0.6);
  const DeadStones life = find_dead_stones(survey, share);
  return count_with(game, life, survey, budget);
}

FinalCount count_or_forecast(const Game& game, const Deadline& deadline) {
  FinalCount count = final_count(game, deadline);
  const bool is_wide_open = 4 * count.unsettled.count() > game.size() * game.size();
  if (is_wide_open && game.consecutive_passes() < 2 && !game.rules().every_stone_alive) {
    const double lead = sign(game.to_move()) * predict(game, game.to_move()).score_lead;
    count.forecast = std::round(2 * lead) / 2 + 0.0;
  }
  return count;
}

FinalCount final_count(const Game& game, const PointSet& dead) {
  const GameBoard& board = game.board();
  const GameBoard lifted(board.size(), board.stones(Color::kBlack) - dead,
                         board.stones(Color::kWhite) - dead);
  const Survey survey(lifted, kSymmetries);
  Budget budget(Budget::kAnyEffort);
  return count_with(
      game, {.dead = dead & (board.on_board() - board.empty()), .unsettled = {}, .untouchable = {}},
      survey, budget);
}

}  // namespace tobi
