#pragma once

#include "engine/core/practice/exercise.h"
#include "engine/core/problem/problem_book.h"

namespace tobi::practice {

inline constexpr std::size_t kMostLines = 2'000;
inline constexpr std::size_t kLongestLine = 200;

// A question of a book, with the lines of its solution as far as the file tells right from wrong.
// Throws SgfError, also past these limits.
Exercise homework_from(const ProblemBook& book, const Problem& question);

}  // namespace tobi::practice
