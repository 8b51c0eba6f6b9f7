#include "ai/prediction.h"

#include <algorithm>
#include <limits>

#include "ai/search.h"
#include "ai/search/leaf_scorer.h"

namespace tobi {
namespace {

static_assert(kProfessionalSkill == NetworkMode::kProfessionalSkill);

// A softmax over the pass and the stones that Tobi would ever play. Other legal ones get 0.
MoveChances chances_of(const VertexMap<float>& logits, float pass_logit, const Game& game,
                       Color color) {
  const int size = game.size();
  MoveChances chances{std::vector<float>(static_cast<std::size_t>(size) * size)};
  std::vector<int> playable;
  float best = pass_logit;
  for (int point = 0; point < size * size; ++point) {
    const Move move{color, {point % size, point / size}};
    if (may_play(game, move)) {
      playable.push_back(point);
      best = std::max(best, logits[point]);
    } else if (game.check(move) != Legality::kLegal) {
      chances.points[point] = MoveChances::kIllegal;
    }
  }
  float total = chances.pass = exponential(pass_logit - best);
  for (const int point : playable) {
    total += chances.points[point] = exponential(logits[point] - best);
  }
  chances.pass /= total;
  for (const int point : playable) {
    chances.points[point] /= total;
  }
  return chances;
}

}  // namespace

Prediction predict(const Game& game, Color color, int symmetry) {
  const NetworkOutput output =
      Evaluator().evaluate(NetworkMode::strong(game.rules().counting), game, color, symmetry);
  const ScoreEstimate for_black = LeafScorer<kMaxBoardSize>(game).estimate(
      {game.board().empty(), color, 0}, output.outlook, game.size());
  const ScoreEstimate seen = color == Color::kBlack ? for_black : for_black.reversed();
  std::vector<float> ownership(output.ownership.begin(),
                               output.ownership.begin() + game.size() * game.size());
  float variance = 0;
  for (const float owner : ownership) {
    variance += 1 - owner * owner;
  }
  return {seen.win,
          seen.lead,
          std::sqrt(final_score_variance(output.outlook, variance)),
          output.outlook.error,
          chances_of(output.policy, output.pass_logit, game, color),
          std::move(ownership)};
}

MoveChances predict_human(const Game& game, Color color, int skill, float pass) {
  constexpr float kNever = -1e4F;
  const NetworkOutput output =
      Evaluator().evaluate(NetworkMode::human(static_cast<float>(skill)), game, color);
  MoveChances chances = chances_of(output.policy, kNever, game, color);
  for (float& chance : chances.points) {
    chance *= chance > 0 ? 1 - pass : 1;
  }
  chances.pass = std::max(chances.pass, pass);
  return chances;
}

}  // namespace tobi
