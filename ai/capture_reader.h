#pragma once

#include <cstdint>

#include "rules/game.h"

namespace tobi {

// The numbers are the result codes of GTP's `attack` and `defend`.
enum class ReadResult : std::uint8_t {
  kFails = 0,
  kSucceeds = 1,
  kGoodKo = 2,  // The opponent must find the first ko threat.
  kBadKo = 3,   // The side that was asked about must find the first ko threat.
};

struct Reading {
  ReadResult result = ReadResult::kFails;
  // A pass when the result is kFails, and when waiting is the best way to succeed. A chain that
  // needs no defence may still get a move: to learn whether it needs one, read the attack.
  Vertex move;
  // The budget ran out before any capture was found, so the chain may not be safe after all.
  bool is_cut_short = false;
};

// Budgets, in positions visited. The same position and budget always give the same answer.
inline constexpr int kQuickReadNodes = 2'000;
inline constexpr int kFullReadNodes = 250'000;

// Whether the chain at `stone`, which must hold a stone, is captured if its opponent moves first.
// A chain counts as safe once it has five liberties.
Reading read_attack(const GameBoard& board, Vertex stone, int max_nodes = kFullReadNodes);

// Whether the chain at `stone` escapes capture if its owner moves first.
Reading read_defense(const GameBoard& board, Vertex stone, int max_nodes = kFullReadNodes);

// Whether this stone extends a chain that is caught in a ladder, and so only makes it longer.
bool runs_into_ladder(const GameBoard& board, Move move);

// Whether the chain at `stone`, which must be in atari, is chased in a ladder that does not work.
bool outruns_ladder(const GameBoard& board, Vertex stone);

}  // namespace tobi
