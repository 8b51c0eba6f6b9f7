#include <stdexcept>

#include "ai/life.h"
#include "engine/library/conversions.h"
#include "engine/solve/problem.h"
#include "engine/solve/verdict.h"

namespace tobi::api {
namespace {

constexpr double kUsualSeconds = 5;

Fate to_fate(LifeOutcome outcome) {
  switch (outcome) {
    case LifeOutcome::kAlive:
      return Fate::kAlive;
    case LifeOutcome::kSeki:
      return Fate::kSeki;
    case LifeOutcome::kKo:
      return Fate::kKo;
    default:
      return Fate::kDead;
  }
}

}  // namespace

Solution solve(const Game& game, std::optional<Vertex> target, const Limits& limits,
               const std::atomic<bool>* stop) {
  const tobi::Game& position = GameState::of(game);
  try {
    require_solvable(position);
  } catch (const SgfError& error) {
    throw std::invalid_argument(error.what());
  }
  LifeLimits allowed = life_limits(to_settings(limits), kUsualSeconds);
  allowed.stop = stop;
  Problem problem = GameState::problem_of(game);
  // Moves since may have taken the stones that the file pointed at.
  if (target || (problem.target && !position.stone_at(*problem.target))) {
    problem.target = target ? std::optional(point_with_stone(*target, position)) : std::nullopt;
  }
  if (problem.view && (*problem.view - position.board().empty()).none()) {
    problem.view.reset();
  }
  const LifeAnswer answer = tobi::solve(problem, allowed);
  return {.target = to_public(answer.question.stone),
          .fate = to_fate(answer.fate.outcome),
          .line = to_public(answer.line),
          .is_proven = answer.is_proven,
          .verdict = verdict_text(position, answer)};
}

}  // namespace tobi::api
