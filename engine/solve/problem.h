#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ai/life.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// One question: a position with its side to move, and what its file says that it is about.
struct Problem {
  Game game;
  std::optional<Vertex> target{};    // A stone of the group at stake.
  std::optional<PointSet> view{};    // The part of the board where that group is, if not all of it.
  std::vector<std::string> notes{};  // What was assumed in reading it.
};

// Throws SgfError if the board is empty, or a stone has no liberties.
void require_solvable(const Game& game);

struct SolvedProblem {
  Problem problem;
  LifeAnswer answer;
};

// The target must hold a stone, or this throws SgfError.
LifeAnswer solve(const Problem& problem, const LifeLimits& limits);

}  // namespace tobi
