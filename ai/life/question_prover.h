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

  // Corrects an estimate by what can be read out within the budget, and keeps its first move if
  // that is as good as any. Returns whether the question is settled.
  bool settle(LifeAnswer& answer, Budget& budget);

 private:
  bool settle_life(LifeAnswer& answer, Budget& budget);
  bool settle_race(LifeAnswer& answer, Budget& budget);
  bool settle_connection(LifeAnswer& answer, Budget& budget);
  std::optional<Success> assured(const Prover& prover, SuccessRange range) const;
  void take_line(Prover& prover, Success success, LifeAnswer& answer, Budget& budget) const;
  void refute_line(Success success, LifeAnswer& answer, Budget& budget) const;

  LifeQuestion question_;
  Color owner_;
  std::unique_ptr<Prover> main_;    // Captures `stone`, or connects it.
  std::unique_ptr<Prover> second_;  // Gives it two eyes, or captures `other`.
};

}  // namespace tobi
