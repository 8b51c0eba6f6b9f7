#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ai/life.h"
#include "engine/core/player/settings.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// One question: a position with its side to move, and what its file says that it is about.
struct Problem {
  Game game;
  std::optional<Vertex> target{};    // A stone of the group at stake.
  std::optional<PointSet> view{};    // The part of the board where that group is, if not all of it.
  std::vector<std::string> notes{};  // What was assumed in reading it.
  int node = 0;                      // Of its record, where the solution starts.
};

// Throws SgfError if the board is empty, or a stone has no liberties.
void require_solvable(const Game& game);

struct SolvedProblem {
  Problem problem;
  LifeAnswer answer;
};

// The target must hold a stone, or this throws SgfError.
LifeAnswer solve(const Problem& problem, const LifeLimits& limits);

// The questions of one problem. If both sides are asked about one group, the answers agree.
std::vector<SolvedProblem> solve_together(const std::vector<Problem>& questions,
                                          const LifeLimits& limits);

inline constexpr double kSecondsForProblem = 5;
inline constexpr double kSecondsForStatus = 3;  // With both sides to move.

// The user's limits, or else `usual_seconds`.
LifeLimits life_limits(const Settings& settings, double usual_seconds);

// What holds whoever plays first, where seki stands for seki or better. Nothing if it depends on
// that.
std::optional<LifeOutcome> settled_outcome(const GroupStatus& status);

struct StatusText {
  std::string state;      // "dead", "probably in seki", "not in danger yet".
  std::string certainty;  // "This is proven."
};

// Nothing if a move or a ko would change the group's state.
std::optional<StatusText> settled_text(const GroupStatus& status);

// "It is probably dead.", "It depends on who plays first."
std::string status_headline(const GroupStatus& status);

// "alive", "seki", "ko" or "dead".
std::string_view outcome_name(LifeOutcome outcome);

// "Black to play kills White's group at B2 with A1. This is proven."
std::string verdict_text(const Game& game, const LifeAnswer& answer);

// "1 A1, 2 B1, 3 pass".
std::string line_text(const MoveLine& line);

}  // namespace tobi
