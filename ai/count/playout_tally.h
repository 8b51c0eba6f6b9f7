#pragma once

#include <array>

#include "rules/game.h"

namespace tobi {

// How often each colour held each point in playouts, half of them started by either colour. The
// seeds are fixed, so the figures depend on the stones alone.
class PlayoutTally {
 public:
  explicit PlayoutTally(const GameBoard& board);

  void add_batch();
  int playouts() const { return playouts_; }

  // The mean over `points`, from 0 to 1.
  double share(Color holder, const PointSet& points) const;
  // The points that `holder` held in at least this share of the playouts.
  PointSet held(Color holder, double least_share) const;
  // The points that neither colour held, as in a seki, in at least this share of the playouts.
  PointSet unheld(double least_share) const;

 private:
  GameBoard board_;
  int playouts_ = 0;
  std::array<PointMap<kMaxBoardSize, int>, 2> held_;
};

}  // namespace tobi
