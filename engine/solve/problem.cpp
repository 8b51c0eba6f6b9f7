#include "engine/solve/problem.h"

#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

// A problem's own rules and komi do not matter, so a fault in them must not.
ReplayOptions problem_options() {
  return {.rules = kJapaneseRules, .komi = 0.0};
}

bool has_moves(const SgfTree& tree) {
  return tree.find("B") != nullptr || tree.find("W") != nullptr;
}

// Black stones alone are a handicap.
bool sets_up_position(const SgfTree& tree) {
  return tree.find("AW") != nullptr || !has_moves(tree);
}

Game position_of(const SgfTree& tree) {
  ReplayOptions options = problem_options();
  options.before_move = sets_up_position(tree) ? std::optional(1) : std::nullopt;
  return replay_sgf(tree, options);
}

}  // namespace

Problem::Problem(const SgfTree& tree)
    : game(position_of(tree)), names_mover(tree.find("PL") != nullptr || has_moves(tree)) {
  if (names_mover) {
    mover = game.to_move();
  }
  require_solvable(game);
}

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

bool looks_like_problem(const SgfTree& tree) {
  // Longer than any solution's main line, and shorter than a game that is worth a review.
  constexpr int kMostSolutionNodes = 30;
  int nodes = 0;
  for (const SgfNode* node = &tree.root(); node != nullptr; node = tree.next(*node)) {
    ++nodes;
  }
  return tree.find("AB") != nullptr && tree.find("AW") != nullptr && tree.find("RE") == nullptr &&
         nodes <= kMostSolutionNodes;
}

SolvedProblem solve_record(const SgfTree& tree, std::optional<Vertex> target,
                           const LifeLimits& limits) {
  const Problem problem(tree);
  const GameBoard& board = problem.game.board();
  if (!target) {
    return {problem, solve_problem(board, problem.mover, limits)};
  }
  if (!target->is_on_board(board.size()) || !problem.game.stone_at(*target)) {
    throw SgfError("there is no stone at " + to_string(*target));
  }
  return {problem, solve(board, {LifeGoal::kLife, problem.mover, *target, {}}, limits)};
}

}  // namespace tobi
