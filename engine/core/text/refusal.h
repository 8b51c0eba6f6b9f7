#pragma once

#include <stdexcept>

#include "engine/core/text/text.h"

namespace tobi {

// Something that the person cannot do now. The message is a sentence for them, and nothing changes.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline void require_legal(const Game& game, Move move) {
  if (const Legality legality = game.check(move); legality != Legality::kLegal) {
    throw Refusal(why_illegal(legality, move.vertex));
  }
}

inline void require_stone(const Game& game, Vertex point) {
  if (!point.is_on_board(game.size()) || !game.stone_at(point)) {
    throw Refusal("There is no stone at " + to_string(point) + '.');
  }
}

}  // namespace tobi
