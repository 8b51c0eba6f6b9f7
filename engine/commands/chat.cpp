#include "engine/commands/commands.h"
#include "engine/core/review/review_output.h"
#include "rules/record/sgf_writer.h"

namespace tobi {
namespace {

std::string main_lesson(const Session& session, const Game& played, Color pupil) {
  const ReviewedGame game(to_sgf_tree(played), {});
  const Settings& settings = session.player.settings();
  const Review review = review_game(game,
                                    {.playouts = std::nullopt,
                                     .threads = settings.search.threads,
                                     .mistakes_for_each_side = 1,
                                     .pupils = {pupil}},
                                    [](double) {});
  if (review.mistakes.empty()) {
    return "I found no costly move of yours in the last game. Well played!";
  }
  const Mistake& mistake = review.mistakes.front();
  return "The main lesson of the last game is move " + std::to_string(mistake.number + 1) + ", " +
         color_name(pupil) + ' ' + to_string(game.move(mistake.number).vertex) + ". " +
         mistake_text(game, review, mistake);
}

// Whatever the message says. During a game, a review would cost time on the clock and give help.
std::string chat(Session& session, gtp::Call&) {
  if (session.game().consecutive_passes() >= 2) {
    session.end_game();
  }
  if (session.own_color) {
    return "Write to me after the game, and I will give you its main lesson.";
  }
  if (!session.last_game) {
    return "Play a game with me, and then write again for its main lesson.";
  }
  LastGame& last = *session.last_game;
  if (last.lesson.empty()) {
    last.lesson = main_lesson(session, last.game, last.pupil);
  }
  return last.lesson;
}

}  // namespace

std::span<const SessionCommand> chat_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"kgs-chat", "KIND NAME [MESSAGE...]", "After a game, the opponent's main lesson", chat},
  });
  return kCommands;
}

}  // namespace tobi
