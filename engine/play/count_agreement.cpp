#include "engine/play/count_agreement.h"

#include <cmath>

#include "engine/score/score_sheet.h"
#include "engine/text/text.h"
#include "gtp/failure.h"

namespace tobi {
namespace {

void show(const Game& game, const FinalCount& count, Console& console) {
  const std::vector<Vertex> dead = in_reading_order(count.with_status(PointStatus::kDead));
  console.draw(game, count_marks(game, count),
               {count_legend(console) +
                    (count.is_finished() ? "" : "   " + console.legend('?') + " unsettled"),
                "Dead stones: " + (dead.empty() ? "none" : vertices_text(dead)) +
                    ". The count: " + lead_text(count.black_lead()) + '.'});
}

}  // namespace

CountingOutcome agree_on_count(const Game& game, Console& console) {
  FinalCount count = final_count(game);
  console.say("Both have passed, so the game is counted.");
  show(game, count, console);
  while (const std::optional<Typed> typed = console.ask(
             "Type 'done' to agree, a stone to mark it dead or alive, or 'play' to play on")) {
    const std::optional<Vertex> vertex = parse_vertex(typed->word, game.size());
    const bool agrees = typed->word == "done" || typed->word == "yes" || typed->word == "pass";
    const bool plays_on = typed->word == "play" || typed->word == "undo";
    if (typed->word.empty()) {
      show(game, count, console);
    } else if (!agrees && !plays_on && !vertex) {
      console.say(gtp::quote(typed->word) + " is not 'done', 'play' or a point of the board.");
    } else if (!typed->rest.empty()) {
      console.refuse_rest(*typed);
    } else if (agrees || plays_on) {
      return {agrees ? CountingOutcome::Kind::kAgreed : CountingOutcome::Kind::kPlayOn, count};
    } else if (game.rules().every_stone_alive) {
      console.say("Under these rules every stone counts. Play on to capture the dead ones.");
    } else if (game.stone_at(*vertex)) {
      count = final_count(game, with_chain_changed(game, counted_as_dead(count), *vertex));
      show(game, count, console);
    } else {
      console.say("There is no stone at " + to_string(*vertex) + '.');
    }
  }
  return {CountingOutcome::Kind::kLeft, count};
}

std::string count_legend(const Console& console) {
  return console.legend('x') + ' ' + console.legend('o') + " dead stones   " + console.legend('b') +
         ' ' + console.legend('w') + " territory";
}

std::string lead_text(double black_lead) {
  if (black_lead == 0) {
    return "a draw";
  }
  return color_name(black_lead > 0 ? Color::kBlack : Color::kWhite) + " by " +
         number_text(std::abs(black_lead));
}

}  // namespace tobi
