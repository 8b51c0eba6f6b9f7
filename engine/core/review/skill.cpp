#include "engine/core/review/skill.h"

#include <algorithm>
#include <cmath>

#include "ai/prediction.h"

namespace tobi {
namespace {

// The rest are interpolated. More of them tell no more.
constexpr std::array<int, std::tuple_size_v<SkillLikelihoods>> kTriedSkills{0, 14, 25, 38};
constexpr std::size_t kLeastMovesForEstimate = 15;
// One slip of the mouse must not outweigh a game.
constexpr double kLeastChance = 1e-5;

// The mean of the posterior, with all ranks equally likely beforehand.
double skill_by_looks(const std::vector<SkillLikelihoods>& moves) {
  // A player's moves are not independent, so each counts for less.
  constexpr double kWeightOfMove = 0.5;
  SkillLikelihoods totals{};
  for (const SkillLikelihoods& move : moves) {
    std::transform(totals.begin(), totals.end(), move.begin(), totals.begin(), std::plus());
  }
  const double highest = *std::max_element(totals.begin(), totals.end());
  double weights = 0;
  double sum = 0;
  std::size_t above = 1;
  for (int skill = 0; skill <= kTriedSkills.back(); ++skill) {
    above += skill > kTriedSkills[above] ? 1 : 0;
    const double share = static_cast<double>(skill - kTriedSkills[above - 1]) /
                         (kTriedSkills[above] - kTriedSkills[above - 1]);
    const double weight =
        std::exp(kWeightOfMove * (std::lerp(totals[above - 1], totals[above], share) - highest));
    weights += weight;
    sum += weight * skill;
  }
  return sum / weights;
}

}  // namespace

std::optional<SkillLikelihoods> skill_likelihoods(const Game& game, Move move) {
  if (move.vertex.is_pass() || game.check(move) != Legality::kLegal) {
    return std::nullopt;
  }
  SkillLikelihoods likelihoods{};
  for (std::size_t i = 0; i < kTriedSkills.size(); ++i) {
    const MoveChances chances = predict_human(game, move.color, kTriedSkills[i], 0);
    likelihoods[i] = std::log(chances.of(move.vertex, game.size()) + kLeastChance);
  }
  return likelihoods;
}

std::optional<SkillEstimate> estimate_skill(const PlayerMoves& player,
                                            const PlayerMoves& opponent) {
  // Fitted to the ranks of people. Points lost say little by themselves, since a fight costs both
  // sides many.
  constexpr double kOwnWeight = 0.71;
  constexpr double kOpponentWeight = 0.18;
  constexpr double kRanksForLossRatio = 2.7;
  constexpr double kOffset = 2.1;
  if (player.likelihoods.size() < kLeastMovesForEstimate) {
    return std::nullopt;
  }
  const double own = skill_by_looks(player.likelihoods);
  const auto loss = [](const PlayerMoves& moves) {
    return std::log(moves.points_lost / static_cast<double>(moves.likelihoods.size()) + 0.1);
  };
  const double relative = opponent.likelihoods.size() < kLeastMovesForEstimate
                              ? kOpponentWeight * own
                              : kOpponentWeight * skill_by_looks(opponent.likelihoods) +
                                    kRanksForLossRatio * (loss(opponent) - loss(player));
  const auto on_scale = [](long skill) {
    return static_cast<int>(std::clamp<long>(skill, 0, kTriedSkills.back()));
  };
  const int skill = on_scale(std::lround(kOwnWeight * own + relative + kOffset));
  // A short game, as on a small board, tells less.
  constexpr std::size_t kMovesOfLongGame = 60;
  const int error = skill < 15 || player.likelihoods.size() < kMovesOfLongGame ? 7
                    : skill < 24                                               ? 5
                                                                               : 4;
  return SkillEstimate{skill, on_scale(skill - error), on_scale(skill + error)};
}

}  // namespace tobi
