#include "ai/life/stake.h"

#include <algorithm>
#include <cmath>

#include "ai/life/fight_search.h"
#include "ai/life/groups.h"

namespace tobi {
namespace {

constexpr int kLooks = 4;
constexpr int kMostGroups = 3;
constexpr int kVisits = 120;
// A chain belongs to a group if it looks this much as likely as the group's main chain.
constexpr float kShareInGroup = 0.3F;
// A group is tried if it looks this much as likely as the likeliest.
constexpr float kLeastShare = 0.12F;
// What the strong network's opinion adds, which knows positions from games better.
constexpr float kWeightOfSwing = 0.2F;
// A hard problem has no solution after so few visits.
constexpr float kLeastSwing = 0.25F;

// For each stone, about the chance that it is at stake.
Ownership stake_map(const Survey& survey, Color mover, const PointSet& stones, Budget& budget) {
  const Fight unknown(survey.board(), stones);
  Ownership chance;
  for (int look = 0; look < kLooks && (look == 0 || !budget.is_spent()); ++look) {
    budget.spend(unknown.effort());
    FightSearch search({.seed = static_cast<std::uint64_t>(look)});
    const FightEvaluation& evaluation = search.glance(unknown, survey.board(), mover);
    stones.for_each([&](Point stone) {
      const float stake =
          static_cast<float>(evaluation.ownership[stone]) / FightEvaluation::kFullOwnership;
      const float swing =
          survey.ownership(Color::kBlack)[stone] - survey.ownership(Color::kWhite)[stone];
      const float seen = (1 + stake) / 2 + kWeightOfSwing * std::max(swing, 0.0F);
      chance[stone] += (seen - chance[stone]) / static_cast<float>(look + 1);
    });
  }
  return chance;
}

}  // namespace

PointSet find_stake(const Survey& survey, Color mover, const PointSet& view, Budget& budget) {
  const GameBoard& board = survey.board();
  PointSet rest = whole_chains(board, view - board.empty());
  const Ownership map = stake_map(survey, mover, rest, budget);
  const auto chance = [&](const PointSet& stones) { return held_by(Color::kBlack, map, stones); };
  const auto weight = [&](const PointSet& stones) {
    return chance(stones) * std::pow(static_cast<float>(stones.count()), 0.25F);
  };
  std::vector<PointSet> groups;
  while (rest.any() && groups.size() < kMostGroups) {
    std::vector<PointSet> chains;
    for (const Color color : kColors) {
      (rest & board.stones(color)).for_each_region([&](const PointSet& chain) {
        chains.push_back(chain);
      });
    }
    const PointSet main = std::ranges::max(chains, {}, weight);
    PointSet alike;
    for (const PointSet& chain : chains) {
      alike |= chance(chain) >= kShareInGroup * chance(main) ? chain : PointSet{};
    }
    groups.push_back(nearby_stones(board, main.first(), alike));
    rest -= groups.back();
  }
  const float likeliest = weight(groups.front());
  std::erase_if(groups,
                [&](const PointSet& group) { return weight(group) < kLeastShare * likeliest; });
  PointSet best = groups.front();
  float most = -1;
  for (std::size_t i = 0; groups.size() > 1 && i < groups.size() && !budget.is_spent(); ++i) {
    Budget share = budget.part(1.0 / static_cast<double>(groups.size() - i));
    const Fight fight(survey, LifeGoal::kLife, groups[i]);
    FightSearch search({});
    Budget half = share.part(0.3);
    const double if_second =
        1 - search.run({fight, board, opponent(mover)}, kVisits / 2, half).front().win_rate;
    const double if_first = search.run({fight, board, mover}, kVisits, share).front().win_rate;
    // A group that is safe from the mover anyway is a likelier stake than one that is lost to it.
    const auto swing =
        static_cast<float>(std::max(if_first - if_second, kLeastSwing * (1 - if_second)));
    if (const float merit = weight(groups[i]) * (swing + 0.02F); merit > most) {
      most = merit;
      best = groups[i];
    }
  }
  return best;
}

}  // namespace tobi
