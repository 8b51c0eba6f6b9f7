#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/game.h"

namespace tobi {

enum class LifeGoal : std::uint8_t {
  kLife,        // Kill the group at `stone`, or make it live.
  kRace,        // Capture `other`, an enemy stone, before `stone` is captured.
  kConnection,  // Join `stone` and `other`, of one colour, or cut them apart.
};

struct LifeQuestion {
  LifeGoal goal = LifeGoal::kLife;
  Color mover = Color::kBlack;
  Vertex stone;
  Vertex other;
};

enum class LifeOutcome : std::uint8_t { kAlive, kSeki, kKo, kDead, kConnected, kCut };

struct Fate {
  LifeOutcome outcome = LifeOutcome::kAlive;
  // Of a ko: who takes it first, so that the other side must find the first threat.
  Color ko_taker = Color::kBlack;

  friend bool operator==(const Fate&, const Fate&) = default;
};

// Moves in turn, the mover's first. A line stops where a ko threat is needed.
using MoveLine = std::vector<Vertex>;

struct LifeAnswer {
  LifeQuestion question;
  PointSet group;  // The stones that share the fate of `stone`.
  Fate fate;
  Fate other_fate;  // In a race.
  // Never empty. If the mover cannot succeed, it shows the best try.
  MoveLine line;
  // Other first moves that do as well, unless any move would. They are proven if the answer is.
  std::vector<Vertex> other_moves{};
  // Moves that look good and do worse, each with its refutation. These are estimates.
  std::vector<MoveLine> mistakes{};
  bool is_proven = false;  // By the rules alone.
  float chance = 1;        // That the fate is right. Below 1 for an estimate.
  bool can_run = false;    // It is alive only in that it is not shut in yet.

  Vertex move() const { return line.front(); }
};

// The solver ends with a proof, or at the first limit that it meets, and always answers.
struct LifeLimits {
  std::optional<double> seconds;
  // In positions of the proof search; the network's are charged by their cost. With one thread
  // and no other limit, the same effort gives the same answer.
  std::int64_t effort = std::int64_t{1} << 50;
  const std::atomic<bool>* stop = nullptr;
  int threads = 1;
  int memory_mb = 256;
};

// The question's points must hold stones of the right colours.
LifeAnswer solve(const GameBoard& board, const LifeQuestion& question, const LifeLimits& limits);

// A group's fate with each side to move.
struct GroupStatus {
  LifeAnswer attack;
  LifeAnswer defence;
};

// Makes two answers about one group agree: to move first is never a disadvantage, since one may
// pass.
void reconcile(LifeAnswer& attack, LifeAnswer& defence);

// The limits are for both questions together.
GroupStatus solve_both_ways(const GameBoard& board, Vertex stone, const LifeLimits& limits);

// For a problem with no target: finds the best local play for `mover`, and the group that it is
// about, among the chains that reach into `view`. There must be one.
LifeAnswer solve_problem(const GameBoard& board, Color mover, const PointSet& view,
                         const LifeLimits& limits);

}  // namespace tobi
