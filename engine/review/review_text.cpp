#include "engine/review/review_text.h"

#include <fmt/format.h>

#include "engine/review/skill.h"
#include "engine/text/text.h"

namespace tobi {
namespace {

// A paragraph for a terminal, each of its lines indented.
std::string indented(std::string_view text, std::size_t indent) {
  const std::size_t width = 79 - indent;
  std::string lines;
  while (!text.empty()) {
    const std::size_t end = text.size() <= width ? text.size() : text.rfind(' ', width);
    lines.append(indent, ' ').append(text.substr(0, end)) += '\n';
    text.remove_prefix(end < text.size() ? end + 1 : text.size());
  }
  return lines;
}

}  // namespace

std::string phase_name(Phase phase) {
  return phase == Phase::kOpening      ? "opening"
         : phase == Phase::kMiddleGame ? "middle game"
                                       : "endgame";
}

std::string grade_name(Move played, const MoveReview& review) {
  return played.vertex == review.better() ? "best"
         : review.loss < 1.5              ? "good"
         : review.loss < 4                ? "inaccuracy"
         : review.loss < 10               ? "mistake"
                                          : "blunder";
}

std::string mistake_text(const Review& review, const Mistake& mistake) {
  const MoveReview& move = review.moves[mistake.number];
  const std::string better = to_string(move.better());
  std::string text =
      fmt::format("Loses {} points; {} was better.", fixed_text(move.loss, 0), better);
  text += mistake.reason.text.empty() ? "" : ' ' + mistake.reason.text;
  if (const std::optional<Urgency>& urgency = mistake.urgency) {
    text += fmt::format(" {}{} was urgent from move {} to {}{}.",
                        urgency->is_one_point ? "" : "Play around ", better, urgency->first + 1,
                        urgency->last + 1, urgency->is_missed_by_both ? ", for both sides" : "");
  }
  return text;
}

std::string player_summary(const ReviewedGame& game, const Review& review, Color color) {
  const std::optional<int> skill = review.estimated_skills[index(color)];
  return fixed_text(review.mean_loss(game, color), 1) + " points lost a move" +
         (skill ? "; played like " + skill_text(*skill) : "");
}

std::vector<Vertex> refutation(const ReviewedGame& game, const Review& review, std::size_t number) {
  std::vector<Vertex> line = review.moves[number].after.best_line;
  line.insert(line.begin(), game.move(number).vertex);
  return line;
}

std::string review_text(const ReviewedGame& game, const Review& review) {
  std::string text;
  for (const Color color : kColors) {
    text += printable(game.player(color)) + ": " + player_summary(game, review, color) + '\n';
  }
  std::optional<Phase> phase;
  for (const Mistake& mistake : review.mistakes) {
    if (std::exchange(phase, mistake.phase) != mistake.phase) {
      text += "\nIn the " + phase_name(mistake.phase) + ":\n";
    }
    const std::size_t number = mistake.number;
    const Move move = game.move(number);
    text += fmt::format("  Move {}, {} {}\n{}    Better line: {}\n    Refutation:  {}\n",
                        number + 1, color_name(move.color), to_string(move.vertex),
                        indented(mistake_text(review, mistake), 4),
                        vertices_text(review.moves[number].before.best_line),
                        vertices_text(refutation(game, review, number)));
  }
  return text + (phase ? "\n" : "\nNo costly move found.\n") + indented(review.ending, 0);
}

}  // namespace tobi
