#pragma once

#include <cstdint>
#include <vector>

#include "rules/game.h"

// How a capture works, in the terms of a textbook. `move` is the attacker's, and the capture reader
// should have found that it catches the chain at `stone`.

namespace tobi {

enum class Technique : std::uint8_t { kTaking, kLadder, kNet, kSnapback, kOther };

Technique technique_of(const GameBoard& board, Vertex stone, Vertex move);

// kNet or kSnapback if the move has that shape, whether or not it works, and otherwise kOther.
Technique shape_of(const GameBoard& board, Vertex stone, Vertex move);

// The move, the plainest resistance, and so on until the chain is taken or has nowhere to run.
std::vector<Vertex> capture_line(const GameBoard& board, Vertex stone, Vertex move);

}  // namespace tobi
