#pragma once

#include <string>
#include <vector>

#include "ai/training/book_problem.h"
#include "ai/training/game_collection.h"

namespace tobi {

// Makes new samples for the network for fights. Each function takes one fight, and may find none
// that is worth it.
class FightPlay {
 public:
  FightPlay(const Network& network, std::uint64_t seed) : network_(network), random_(seed) {}

  // The search plays on from a problem's lines, mostly after a move that the book does not list.
  void leave_book(const BookProblem& problem);
  // It plays out a new problem, made by changing a few stones of this one.
  void vary_book(const BookProblem& problem);
  // It plays out a group, a race or a connection from a game. Groups that are plainly free or
  // plainly dead get the strong network's verdict instead.
  void take_from_game(const RecordedGame& record, LifeGoal goal);
  // The prover solves a random enclosed shape.
  void prove_shape();

  Random& random() { return random_; }
  const FightSamples& samples() const { return samples_; }

 private:
  FightSearch new_search() { return FightSearch({.memory_mb = 64, .seed = random_.next()}); }
  Fight with_network(Fight fight) const;
  void play_out(FightPosition position, FightSearch& search, bool is_from_game);
  bool play_if_open(const Fight& fight, const GameBoard& board, bool is_from_game);
  void label_proof(FightPosition position, const LifeAnswer& answer, bool is_settled);
  void label_settled_group(const Survey& survey, Point stone);
  Point any_of(const PointSet& points);

  const Network& network_;
  Random random_;
  FightSamples samples_;
};

}  // namespace tobi
