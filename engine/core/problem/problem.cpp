#include "engine/core/problem/problem.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/core/text/text.h"

namespace tobi {
namespace {

// About what the network takes for one playout of a small problem.
constexpr double kEffortPerPlayout = 400;

std::string deed_text(const LifeAnswer& answer, Color owner) {
  const Color mover = answer.question.mover;
  const std::string group = color_name(owner) + "'s group at " + to_string(answer.question.stone);
  const std::string own_group = "the group at " + to_string(answer.question.stone);
  const std::string move =
      answer.move().is_pass() ? " as it stands" : " with " + to_string(answer.move());
  switch (answer.fate.outcome) {
    case LifeOutcome::kAlive:
      return mover == owner ? "makes " + own_group + " live" + move : "cannot kill " + group;
    case LifeOutcome::kSeki:
      return mover == owner ? "makes " + own_group + " live in seki" + move
                            : "cannot kill " + group + ", but gets a seki" + move;
    case LifeOutcome::kKo:
      return "gets a ko for " + (mover == owner ? own_group : group) + move + "; " +
             color_name(opponent(answer.fate.ko_taker)) + " must find the first threat";
    default:
      return mover == owner ? "cannot save " + own_group : "kills " + group + move;
  }
}

std::string certainty_text(bool is_proven, float chance) {
  // An estimate is never worded as certain.
  const long percent = std::min(5 * std::lround(20 * chance), 95L);
  return is_proven ? "This is proven."
                   : "This is an estimate, about " + std::to_string(percent) + "% sure.";
}

}  // namespace

void require_solvable(const Game& game) {
  if (game.is_board_empty()) {
    throw SgfError("there are no stones on the board");
  }
  const GameBoard& board = game.board();
  (board.on_board() - board.empty()).for_each([&](Point stone) {
    if (board.liberty_count(stone) == 0) {
      throw SgfError("the stone at " + to_string(GameGrid::vertex(stone)) + " has no liberties");
    }
  });
}

LifeAnswer solve(const Problem& problem, const LifeLimits& limits) {
  const Game& game = problem.game;
  require_solvable(game);
  if (!problem.target) {
    return solve_problem(game.board(), game.to_move(),
                         problem.view.value_or(game.board().on_board()), limits);
  }
  if (!problem.target->is_on_board(game.size()) || !game.stone_at(*problem.target)) {
    throw SgfError("there is no stone at " + to_string(*problem.target));
  }
  return solve(game.board(), {LifeGoal::kLife, game.to_move(), *problem.target, {}}, limits);
}

std::vector<SolvedProblem> solve_together(const std::vector<Problem>& questions,
                                          const LifeLimits& limits) {
  std::vector<SolvedProblem> solved;
  solved.reserve(questions.size());
  for (const Problem& question : questions) {
    solved.push_back({question, solve(question, limits)});
  }
  if (solved.size() == 2 && solved[0].answer.question.stone == solved[1].answer.question.stone) {
    const LifeQuestion& first = solved[0].answer.question;
    const bool defends_first = solved[0].problem.game.stone_at(first.stone) == first.mover;
    reconcile(solved[defends_first ? 1 : 0].answer, solved[defends_first ? 0 : 1].answer);
  }
  return solved;
}

LifeLimits life_limits(const Settings& settings, double usual_seconds) {
  LifeLimits limits;
  if (settings.playouts) {
    limits.effort = static_cast<std::int64_t>(
        std::min(kEffortPerPlayout * static_cast<double>(*settings.playouts), 1e15));
  }
  if (settings.seconds || !settings.playouts) {
    limits.seconds = settings.seconds.value_or(usual_seconds);
  }
  limits.threads = settings.search.threads;
  limits.memory_mb = settings.search.memory_mb;
  return limits;
}

std::optional<LifeOutcome> settled_outcome(const GroupStatus& status) {
  const LifeOutcome attacked = status.attack.fate.outcome;
  const LifeOutcome defended = status.defence.fate.outcome;
  if (attacked == LifeOutcome::kAlive || attacked == LifeOutcome::kSeki) {
    return attacked;
  }
  return defended == LifeOutcome::kDead || defended == attacked ? std::optional(defended)
                                                                : std::nullopt;
}

std::string_view outcome_name(LifeOutcome outcome) {
  constexpr auto kNames =
      std::to_array<std::string_view>({"alive", "seki", "ko", "dead", "connected", "cut"});
  return kNames[static_cast<int>(outcome)];
}

std::optional<StatusText> settled_text(const GroupStatus& status) {
  const auto& [attack, defence] = status;
  const LifeOutcome outcome = settled_outcome(status).value_or(LifeOutcome::kKo);
  // A seki that the owner's move would turn into life is worth that move.
  if (outcome == LifeOutcome::kKo ||
      (outcome == LifeOutcome::kSeki && defence.fate != attack.fate)) {
    return std::nullopt;
  }
  const float chance = std::min(outcome == LifeOutcome::kDead ? 1 : attack.chance,
                                outcome == LifeOutcome::kAlive ? 1 : defence.chance);
  const bool is_proven = chance == 1;
  const std::string state = std::string(is_proven ? "" : "probably ") +
                            (outcome == LifeOutcome::kSeki ? "in " : "") +
                            std::string(outcome_name(outcome));
  return StatusText{attack.can_run ? "not in danger yet" : state,
                    certainty_text(is_proven, chance)};
}

std::string status_headline(const GroupStatus& status) {
  if (const std::optional<StatusText> settled = settled_text(status)) {
    return "It is " + settled->state + '.';
  }
  return std::string(status.attack.is_proven && status.defence.is_proven ? "It" : "It probably") +
         " depends on " +
         (settled_outcome(status) == LifeOutcome::kKo ? "a ko." : "who plays first.");
}

std::string verdict_text(const Game& game, const LifeAnswer& answer) {
  const Color owner = game.stone_at(answer.question.stone).value();
  const std::string mover = color_name(answer.question.mover) + " to play";
  const std::string claim =
      answer.can_run && answer.question.mover != owner
          ? "With " + mover + ", " + color_name(owner) + "'s group at " +
                to_string(answer.question.stone) + " is not in danger yet"
          : mover + (answer.is_proven ? " " : " probably ") + deed_text(answer, owner);
  return claim + ". " + certainty_text(answer.is_proven, answer.chance);
}

std::string line_text(const MoveLine& line) {
  std::string text;
  for (int number = 0; const Vertex move : line) {
    text += (number > 0 ? ", " : "") + std::to_string(number + 1) + " " + to_string(move);
    ++number;
  }
  return text;
}

}  // namespace tobi
