#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "engine/core/problem/problem.h"

namespace tobi {

// The problems of one record, as people keep them: one to a record, one to a branch, or one after
// another along a line. A record that sets up no problem is a game, whose end is taken. One with
// neither stones nor moves is a title page, and has none.
class ProblemBook {
 public:
  explicit ProblemBook(SgfTree tree);

  const SgfTree& tree() const { return tree_; }
  bool is_game() const { return !places_.empty() && places_.front().is_end_of_game; }
  std::size_t size() const { return places_.size(); }
  // One question, or where the file does not tell whose turn it is, Black's and then White's.
  // Throws SgfError.
  std::vector<Problem> questions(std::size_t number) const;

 private:
  struct Place {
    int node;  // After which the position stands.
    bool is_end_of_game = false;
  };

  void find_places();

  SgfTree tree_;
  std::vector<int> parents_;
  std::vector<Place> places_;
};

// The first question of a file's first problem. Throws SgfError.
Problem first_problem(std::string bytes);

// Whether a record sets up stones of both colours, and has few moves and no result.
bool looks_like_problem(const SgfTree& tree);

}  // namespace tobi
