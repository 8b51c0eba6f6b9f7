#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

#include "engine/core/problem/problem.h"

namespace tobi {

// The part of the board that matters with the line numbered on it, the verdict, and the mistakes.
std::string solution_text(const SolvedProblem& solved);
// An entry of `--json`.
nlohmann::ordered_json solution_json(const SolvedProblem& solved);

// The position, with the line as its main variation and each mistake as another. It has a blank
// seal.
std::string solution_sgf(const SolvedProblem& solved);

}  // namespace tobi
