#include "engine/solve/problem.h"

namespace tobi {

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

}  // namespace tobi
