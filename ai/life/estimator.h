#pragma once

#include <optional>
#include <vector>

#include "ai/life.h"
#include "ai/life/ownership_search.h"

namespace tobi {

// The network's side of the solver: which stones are at stake, and the likeliest answer.
class Estimator {
 public:
  Estimator(const GameBoard& board, Color mover, const LifeLimits& limits);

  // One of these two comes first. The second searches to find what a problem is about.
  void ask(const LifeQuestion& question);
  LifeQuestion ask_about_problem(const PointSet& view, Budget& budget);

  void run(Budget& budget) { search_->run(budget, limits_.threads); }
  LifeAnswer answer();

  // From -1 to 1: how sure the search is that the owner of the stones succeeds.
  float owner_prospect();
  const PointSet& group() const { return group_; }
  // The stones that the network takes for alive, whoever moves first.
  PointSet trusted_stones() const { return trusted_; }
  // Best first: by the search for the first move, and else by the network alone.
  std::vector<Point> ranked_moves(const GameBoard& board, Color mover, Budget& budget);

 private:
  using Variation = OwnershipSearch::Variation;

  PointSet group_at(Point stone) const;
  PointSet inner_stones(const PointSet& stones) const;
  PointSet area_around(const PointSet& stones) const;
  Frame frame_for(PointSet fight) const;
  Fate fate_of(const PointSet& group, const Variation& best) const;
  MoveLine line_of(const Variation& variation) const;
  std::size_t memory() const;

  const GameBoard& board_;
  Color mover_;
  LifeLimits limits_;
  NetworkView view_;
  std::array<Ownership, 2> ownership_;  // By who moves first.
  PointSet trusted_;
  LifeQuestion question_;
  PointSet group_;
  PointSet other_group_;
  bool is_problem_ = false;
  std::optional<OwnershipSearch> search_;
};

}  // namespace tobi
