#include <fmt/format.h>

#include <algorithm>

#include "engine/core/review/parameters.h"
#include "engine/core/review/reasons.h"
#include "engine/core/review/review_output.h"
#include "engine/core/text/text.h"
#include "engine/core/text/values.h"

namespace tobi {
namespace {

// "at move 7", "at moves 7, 9 and 13".
std::string at_moves(const std::vector<std::size_t>& numbers) {
  std::string text = numbers.size() == 1 ? "at move " : "at moves ";
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    text += (i == 0                   ? ""
             : i + 1 < numbers.size() ? ", "
                                      : " and ") +
            std::to_string(numbers[i] + 1);
  }
  return text;
}

// A beginner is told what a theme means, the first time that it comes up.
bool needs_advice(const ReviewedGame& game, const Review& review, const Mistake& mistake) {
  const Color pupil = game.move(mistake.number).color;
  return review.skills[index(pupil)] < kReview.skill_for_terms &&
         std::ranges::none_of(review.mistakes,
                              [&](const Mistake& other) {
                                return other.number < mistake.number &&
                                       other.reason.theme == mistake.reason.theme &&
                                       game.move(other.number).color == pupil;
                              }) &&
         review.overviews[index(pupil)].find(words_for(mistake.reason.theme).advice.substr(1)) ==
             std::string::npos;
}

}  // namespace

std::string phase_name(Phase phase) {
  return phase == Phase::kOpening      ? "opening"
         : phase == Phase::kMiddleGame ? "middle game"
                                       : "endgame";
}

std::string grade_name(Move played, const MoveReview& review) {
  return played.vertex == review.better()   ? "best"
         : review.loss < kReview.inaccuracy ? "good"
         : review.loss < kReview.mistake    ? "inaccuracy"
         : review.loss < kReview.blunder    ? "mistake"
                                            : "blunder";
}

std::string reason_text(const ReviewedGame& game, const Review& review, const Mistake& mistake) {
  return fault_text(mistake.reason, review.skills[index(game.move(mistake.number).color)]);
}

std::string mistake_text(const ReviewedGame& game, const Review& review, const Mistake& mistake) {
  const MoveReview& move = review.moves[mistake.number];
  std::string text = joined(
      joined("Loses " + fixed_text(move.loss, 0) + " points.", reason_text(game, review, mistake)),
      remedy_text(mistake.reason));
  if (!mistake.repeats.empty()) {
    text += " You missed the same " + at_moves(mistake.repeats) + '.';
  } else if (mistake.urgency && mistake.urgency->is_missed_by_both) {
    text += " " + color_name(opponent(game.move(mistake.number).color)) + " missed this place too.";
  }
  return joined(
      text, std::string(needs_advice(game, review, mistake) ? words_for(mistake.reason.theme).advice
                                                            : ""));
}

std::string player_summary(const ReviewedGame& game, const Review& review, Color color) {
  const std::optional<SkillEstimate>& estimate = review.estimates[index(color)];
  return fixed_text(review.mean_loss(game, color), 1) + " points lost a move" +
         (estimate ? fmt::format("; played like {} ({} to {})", skill_text(estimate->likeliest),
                                 skill_text(estimate->lowest), skill_text(estimate->highest))
                   : "");
}

std::vector<std::string> review_lines(const ReviewedGame& game, const Review& review) {
  std::vector<std::string> lines;
  for (const Color pupil : review.pupils) {
    add_paragraph(lines, "To " + color_name(pupil) + ": " + review.overviews[index(pupil)], 0);
    lines.emplace_back();
  }
  for (const Color color : kColors) {
    lines.push_back(printable(game.player(color)) + ": " + player_summary(game, review, color));
  }
  std::optional<Phase> phase;
  for (const Mistake& mistake : review.mistakes) {
    if (std::exchange(phase, mistake.phase) != mistake.phase) {
      lines.insert(lines.end(), {"", "In the " + phase_name(mistake.phase) + ':'});
    }
    const std::size_t number = mistake.number;
    const Move move = game.move(number);
    lines.push_back(fmt::format("  Move {}, {} {} ({})", number + 1, color_name(move.color),
                                to_string(move.vertex), words_for(mistake.reason.theme).topic));
    add_paragraph(lines, mistake_text(game, review, mistake), 4);
    add_paragraph(lines, "Better line: " + vertices_text(mistake.reason.better_line), 4);
    add_paragraph(lines, "Refutation:  " + vertices_text(mistake.reason.refutation), 4);
  }
  lines.emplace_back();
  add_paragraph(lines, phase ? "" : "No costly move found.", 0);
  add_paragraph(lines, review.ending, 0);
  return lines;
}

}  // namespace tobi
