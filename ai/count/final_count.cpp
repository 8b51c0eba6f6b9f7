#include "ai/final_count.h"

#include <cmath>

#include "ai/count/borders.h"
#include "ai/count/dead_stones.h"
#include "ai/count/orientation.h"
#include "ai/prediction.h"
#include "rules/life/benson.h"

namespace tobi {
namespace {

// The share that a colour must have of a point to claim it behind an open border, and of a wide
// enclosure of more than a quarter of the board.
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

// All that depends on the stones alone.
struct Judgement {
  Agreement agreement;
  PointSet unsettled;
  PointSet open_neutral;
  PointSet last_points;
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

Judgement judge_finished(const GameBoard& board, const DeadStones& life, const Claims& claims,
                         Budget& budget) {
  const PointSet& dead = life.dead;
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
  const PointSet open_neutral = agreement.neutral - unfillable;
  agreement.neutral_to_share = open_neutral.count();
  return {agreement, borders[0].unsettled | borders[1].unsettled, open_neutral,
          borders[0].last_points | borders[1].last_points};
}

Judgement estimate(const GameBoard& board, const PointSet& dead, const Claims& claims,
                   const Survey& survey) {
  std::array<PointSet, 2> likely;
  for (const Color color : kColors) {
    likely[index(color)] = claims.points[index(color)] | survey.held(color, kEstimateShare);
    likely[index(color)] -= (board.stones(opponent(color)) - dead).adjacent();
  }
  Agreement agreement;
  agreement.dead = dead;
  agreement.neutral =
      board.empty() - (likely[0] - likely[1].adjacent()) - (likely[1] - likely[0].adjacent());
  return {agreement, claims.unplayed, agreement.neutral - claims.unplayed, {}};
}

Judgement judge(const GameBoard& board, const std::optional<PointSet>& given_dead, Budget& budget) {
  const PointSet lifted = given_dead.value_or(PointSet{});
  const GameBoard seen(board.size(), board.stones(Color::kBlack) - lifted,
                       board.stones(Color::kWhite) - lifted);
  Budget share = budget.part(0.6);
  const Survey survey(seen, kSymmetries, &share);
  const DeadStones life =
      given_dead ? DeadStones{lifted - board.empty(), {}, {}} : find_dead_stones(survey, share);
  const Claims claims = find_claims(board, life.dead, survey);
  Judgement judged = claims.unplayed.any() ? estimate(board, life.dead, claims, survey)
                                           : judge_finished(board, life, claims, budget);
  judged.unsettled |= life.unsettled;
  return judged;
}

FinalCount count_with(const Game& game, const std::optional<PointSet>& dead,
                      const Deadline& deadline) {
  Budget budget(Budget::kAnyEffort, deadline);
  const Orientation way(game.board());
  Judgement judged = judge(way.canonical(game.board()),
                           dead ? std::optional(way.canonical(*dead)) : std::nullopt, budget);
  Agreement& agreement = judged.agreement;
  agreement.defences = {agreement.defences[index(way.color(Color::kBlack))],
                        agreement.defences[index(way.color(Color::kWhite))]};
  for (PointSet* points :
       {&agreement.dead, &agreement.seki, &agreement.neutral, &agreement.defences.front(),
        &agreement.defences.back(), &judged.unsettled, &judged.open_neutral, &judged.last_points}) {
    *points = way.original(*points);
  }
  // Players who have both passed have left them to nobody.
  agreement.neutral_to_share = game.consecutive_passes() < 2 ? agreement.neutral_to_share : 0;
  // Dead stones may count until they are captured, and then the game is not over before that.
  const PointSet standing = game.rules().every_stone_alive ? agreement.dead : PointSet{};
  return {count_game(game, agreement), judged.unsettled | standing, judged.open_neutral,
          judged.last_points, agreement.defences};
}

}  // namespace

FinalCount final_count(const Game& game, const Deadline& deadline) {
  return count_with(game, std::nullopt, deadline);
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
  return count_with(game, dead, {});
}

}  // namespace tobi
