#include "engine/review/review_text.h"

#include "engine/text/text.h"

namespace tobi {

std::string mistake_title(const ReviewedGame& game, const Mistake& mistake) {
  return "Move " + std::to_string(mistake.number + 1) + ", " +
         to_string(game.move(mistake.number).vertex);
}

std::string mistake_text(const Review& review, const Mistake& mistake) {
  const MoveReview& move = review.moves[mistake.number];
  return "Loses " + fixed_text(move.loss, 0) + " points; " +
         to_string(move.before.best_line.front()) + " was better." +
         (mistake.reason.empty() ? "" : ' ' + mistake.reason);
}

std::string mean_loss_text(const ReviewedGame& game, const Review& review, Color color) {
  double total = 0;
  int moves = 0;
  for (std::size_t number = 0; number < game.length(); ++number) {
    if (game.move(number).color == color) {
      total += review.moves[number].loss;
      ++moves;
    }
  }
  return fixed_text(total / std::max(moves, 1), 1) + " points lost a move";
}

std::string review_text(const ReviewedGame& game, const Review& review) {
  std::string text;
  for (const Color color : kColors) {
    text += (text.empty() ? "" : "\n") + printable(game.player(color)) + ": " +
            mean_loss_text(game, review, color) + '\n';
    for (const Mistake& mistake : review.mistakes[index(color)]) {
      text += "  " + mistake_title(game, mistake) + ": " + mistake_text(review, mistake) + '\n';
    }
    text += review.mistakes[index(color)].empty() ? "  No costly move found.\n" : "";
  }
  return text;
}

}  // namespace tobi
