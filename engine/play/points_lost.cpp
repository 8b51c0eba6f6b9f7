#include "engine/play/points_lost.h"

#include <algorithm>

#include "ai/prediction.h"

namespace tobi {

std::optional<double> points_lost_a_move(const SavedGame& saved) {
  constexpr int kFewestStones = 5;
  constexpr int kMostStones = 500;  // The last ones, so that no file keeps the player waiting.
  double total = 0;
  int stones = 0;
  for (Game game = saved.game;
       std::ssize(game.moves()) > saved.given_moves.value_or(0) && stones < kMostStones;) {
    const Move move = game.moves().back();
    if (move.color != saved.color || move.vertex.is_pass()) {
      game.undo();
      continue;
    }
    const double after = -predict(game, opponent(move.color)).score_lead;
    game.undo();
    total += std::max(predict(game, move.color).score_lead - after, 0.0);
    ++stones;
  }
  return stones < kFewestStones ? std::nullopt : std::optional(total / stones);
}

}  // namespace tobi
