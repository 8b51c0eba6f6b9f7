#include <fmt/format.h>

#include "engine/core/review/parameters.h"
#include "engine/core/review/review_output.h"
#include "engine/core/text/text.h"
#include "engine/core/text/values.h"

namespace tobi {
namespace {

// A paragraph for a terminal, each of its lines indented.
void add_paragraph(std::vector<std::string>& lines, std::string_view text, std::size_t indent) {
  const std::size_t width = 79 - indent;
  while (!text.empty()) {
    const std::size_t end = text.size() <= width ? text.size() : text.rfind(' ', width);
    lines.emplace_back(indent, ' ').append(text.substr(0, end));
    text.remove_prefix(end < text.size() ? end + 1 : text.size());
  }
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

std::vector<std::string> review_lines(const ReviewedGame& game, const Review& review) {
  const auto summary = [&](Color color) {
    return printable(game.player(color)) + ": " + player_summary(game, review, color);
  };
  std::vector lines{summary(Color::kBlack), summary(Color::kWhite)};
  std::optional<Phase> phase;
  for (const Mistake& mistake : review.mistakes) {
    if (std::exchange(phase, mistake.phase) != mistake.phase) {
      lines.insert(lines.end(), {"", "In the " + phase_name(mistake.phase) + ':'});
    }
    const std::size_t number = mistake.number;
    const Move move = game.move(number);
    lines.push_back(fmt::format("  Move {}, {} {}", number + 1, color_name(move.color),
                                to_string(move.vertex)));
    add_paragraph(lines, mistake_text(review, mistake), 4);
    lines.push_back("    Better line: " + vertices_text(review.moves[number].before.best_line));
    lines.push_back("    Refutation:  " + vertices_text(refutation(game, review, number)));
  }
  lines.emplace_back();
  add_paragraph(lines, phase ? "" : "No costly move found.", 0);
  add_paragraph(lines, review.ending, 0);
  return lines;
}

}  // namespace tobi
