#pragma once

#include <optional>

#include "ai/count/life_reader.h"
#include "ai/life/survey.h"

namespace tobi {

// Puts a chain that has no proof to the solver's estimate, if the playouts or the network doubt it.
class SecondOpinion {
 public:
  SecondOpinion(const GameBoard& board, Budget& budget);

  // `loss` is the share of playouts that lose the chain. Gives nothing if their verdict stands.
  std::optional<LifeStatus> status(const PointSet& chain, double loss);

 private:
  void ask(Point stone, bool looks_dead);

  const GameBoard& board_;
  Budget budget_;
  Ownership ownership_;  // The mean with either side to move.
  PointSet asked_;
  PointSet alive_;
  PointSet dead_;
};

}  // namespace tobi
