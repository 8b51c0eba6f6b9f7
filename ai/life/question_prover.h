#pragma once

#include <memory>
#include <optional>

#include "ai/life.h"
#include "ai/life/prover.h"

namespace tobi {

// Proves the answer to a LifeQuestion from the goals that make it up.
class QuestionProver {
 public:
  // The board must outlive this.
  QuestionProver(const GameBoard& board, const LifeQuestion& question, const PointSet& group,
                 const ProofScope& scope, std::size_t most_bytes, const Prover::Policy& policy);

  // Whether the scope holds all that can matter.
  bool is_closed() const { return main_->is_closed(); }
  // Corrects an estimate's fate by what can be read out within the budget. Returns whether the
  // question is settled.
  bool settle(LifeAnswer& answer, Budget& budget);
  // Keeps a line for as long as each side's moves hold what it is proven to get, and goes on from
  // there with the proof's moves.
  MoveLine corrected(const MoveLine& line, Budget& budget);
  // Whether this first move is proven to get all that the mover was proven to get.
  bool does_as_well(Vertex move, Budget& budget);

 private:
  // What one side is proven to achieve.
  struct Claim {
    Prover* prover;
    int seeker_threats;
    bool seeker_wins;
  };

  bool settle_life(LifeAnswer& answer, Budget& budget);
  bool settle_race(LifeAnswer& answer, Budget& budget);
  bool settle_connection(LifeAnswer& answer, Budget& budget);
  // Brings `likely` into the range that is proven. Also says whether that leaves no doubt.
  std::pair<Success, bool> narrowed(Prover& prover, Success likely, Budget& budget);
  std::optional<bool> has_two_eyes(bool likely, Budget& budget);
  bool holds(Color color, const std::vector<Point>& opening, Budget& budget);

  LifeQuestion question_;
  Color owner_;
  PointSet liberties_;                          // Of the stones at stake.
  std::unique_ptr<Prover> main_;                // Captures `stone`, or connects it.
  std::unique_ptr<Prover> second_;              // Gives it two eyes, or captures `other`.
  std::array<std::optional<Claim>, 2> claims_;  // By colour.
};

}  // namespace tobi
