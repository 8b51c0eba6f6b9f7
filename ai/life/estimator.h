#pragma once

#include <map>
#include <vector>

#include "ai/life/fight_search.h"

namespace tobi {

// Answers a question by searching its fight, and words the result as a teacher would.
class Estimator {
 public:
  Estimator(const GameBoard& board, const LifeQuestion& question, const Fight& fight,
            const SearchSettings& settings);

  // Goes on from where it stopped.
  void run(Budget& budget);

  // These need a run. The worth is the mover's, from 0 to 1.
  float worth() const { return static_cast<float>(moves_.front().win_rate); }
  LifeAnswer answer();
  // Sorts the first moves that a player would think of into those that work too, and mistakes.
  // After this, a run starts afresh.
  void add_other_moves(LifeAnswer& answer, Budget& budget);

  // As much of a line as teaches something. `fate` is what it leads to.
  MoveLine shortened(const MoveLine& line, const Fate& fate);
  // The network's best moves in any position of the fight, best first.
  std::vector<Point> likely_moves(const GameBoard& board, Color mover, Budget& budget);

 private:
  float opinion_of(Vertex move);
  const Candidate& chosen_move() const;

  LifeQuestion question_;
  FightPosition start_;
  FightSearch search_;
  std::vector<Candidate> moves_;
  std::map<Point, float> opinions_;
};

// For `color`, if the stones of `owner` meet this fate.
FightResult result_for(Color color, Color owner, const Fate& fate);

}  // namespace tobi
