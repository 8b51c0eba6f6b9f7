#include "engine/core/review/skill.h"

#include <algorithm>
#include <cmath>

#include "ai/prediction.h"

namespace tobi {
namespace {

// Those that the human network has learnt. It interpolates the rest.
constexpr std::array<int, std::tuple_size_v<SkillLikelihoods>> kTriedSkills{0,  8,  14, 20,
                                                                            25, 30, 35, 38};
constexpr std::size_t kLeastMovesForEstimate = 15;
// One slip of the mouse must not outweigh a game.
constexpr double kLeastChance = 1e-5;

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

// The mean of the posterior, with all ranks equally likely beforehand.
std::optional<int> estimate_skill(const std::vector<SkillLikelihoods>& moves) {
  if (moves.size() < kLeastMovesForEstimate) {
    return std::nullopt;
  }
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
    const double weight = std::exp(std::lerp(totals[above - 1], totals[above], share) - highest);
    weights += weight;
    sum += weight * skill;
  }
  return static_cast<int>(std::lround(sum / weights));
}

}  // namespace tobi
