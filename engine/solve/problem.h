#pragma once

#include <optional>
#include <vector>

#include "ai/life.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// A position to solve.
struct Problem {
  // The set-up stones, before any move. A record with none is a game, whose end is taken. Throws
  // SgfError.
  explicit Problem(const SgfTree& tree);

  Game game;
  // By PL, else by the first move. With neither, Black's, as in problem books.
  Color mover = Color::kBlack;
  bool names_mover;
};

// Throws SgfError if the board is empty, or a stone has no liberties.
void require_solvable(const Game& game);

// Whether a record sets up stones of both colours, and has few moves and no result.
bool looks_like_problem(const SgfTree& tree);

struct SolvedProblem {
  Problem problem;
  LifeAnswer answer;
};

// `target` must hold a stone, or this throws SgfError.
SolvedProblem solve_record(const SgfTree& tree, std::optional<Vertex> target,
                           const LifeLimits& limits);

}  // namespace tobi
