#include "engine/core/practice/attempt.h"

#include <algorithm>

#include "engine/core/practice/local_reader.h"
#include "engine/core/review/geometry.h"
#include "engine/core/text/refusal.h"

namespace tobi::practice {

Attempt::Attempt(Exercise exercise, const Settings& settings, int skill)
    : exercise_(std::move(exercise)),
      skill_(skill),
      game_(exercise_.position()),
      opponent_(exercise_.aim == Aim::kSolve      ? make_book_opponent(exercise_, settings)
                : exercise_.aim == Aim::kBestMove ? make_game_opponent(exercise_, settings, skill)
                                                  : make_reading_opponent(exercise_)) {}

Exhibit Attempt::exhibit(const Game& game, const std::vector<Vertex>& line,
                         std::vector<std::string> lines) const {
  Exhibit shown{game, {}, std::move(lines)};
  std::erase(shown.lines, "");
  const Point target = GameGrid::point(exercise_.target);
  for (const Color color : kColors) {
    if (target != kPass && exercise_.stones[index(color)].test(target) &&
        game.stone_at(exercise_.target) == color) {
      shown.mark_stones(game.board().chain_stones(target));
    }
  }
  shown.number(line);
  return shown;
}

void Attempt::resume(const Progress& progress) {
  Game game = exercise_.position();
  for (const Vertex move : progress.moves) {
    require_legal(game, {game.to_move(), move});
    game.play({game.to_move(), move});
  }
  game_ = std::move(game);
  progress_ = progress;
}

Exhibit Attempt::question() const {
  return exhibit(game_, {}, {task_text(exercise_)});
}

Exhibit Attempt::play(Vertex move) {
  require_legal(game_, {exercise_.pupil, move});
  const Answer answer = opponent_->answer(game_, move);
  const Color enemy = opponent(exercise_.pupil);
  Game after = game_;
  after.play({exercise_.pupil, move});
  if (answer.kind == Answer::Kind::kFails) {
    progress_.is_missed = true;
    const bool has_line = !answer.line.empty() && !answer.line.front().is_pass();
    return exhibit(
        after, answer.line,
        {joined("That fails.", answer.reason),
         has_line ? color_name(enemy) + "'s answer: " + vertices_text(answer.line) : ""});
  }
  game_ = std::move(after);
  progress_.moves.push_back(move);
  progress_.hints = std::min(progress_.hints, 1);
  progress_.is_over = answer.kind == Answer::Kind::kSolves;
  if (progress_.is_over) {
    return exhibit(game_, {}, {joined("Right!", answer.reason)});
  }
  game_.play({enemy, answer.line.front()});
  progress_.moves.push_back(answer.line.front());
  return exhibit(
      game_, {},
      {"Good. " + color_name(enemy) + " tries " + to_string(answer.line.front()) + ". Go on."});
}

Exhibit Attempt::hint() {
  if (progress_.hints++ == 0 && exercise_.theme) {
    const ThemeWords& words = words_for(*exercise_.theme);
    return exhibit(game_, {},
                   {"Hint: it is about " + std::string(words.topic) + ". " += words.advice});
  }
  progress_.hints = std::max(progress_.hints, 2);
  progress_.is_missed = true;
  const Vertex right = opponent_->right_move(game_);
  if (progress_.hints > 2 || right.is_pass()) {
    Exhibit shown = exhibit(game_, {}, {"Hint: " + to_string(right) + '.'});
    shown.marks[right] = '*';
    return shown;
  }
  constexpr std::size_t kChoices = 3;
  std::vector choices{right};
  for (const LikelyMove& likely : likely_moves(game_, surroundings(right, game_.size()), skill_)) {
    if (choices.size() < kChoices && likely.move != right) {
      choices.push_back(likely.move);
    }
  }
  choices = in_reading_order(std::move(choices));
  Exhibit shown = exhibit(game_, {}, {"Hint: look at " + vertices_text(choices) + '.'});
  for (const Vertex choice : choices) {
    shown.marks[choice] = '?';
  }
  return shown;
}

Exhibit Attempt::give_up() {
  constexpr std::size_t kLongest = 60;
  progress_.is_missed = progress_.is_over = true;
  Game game = game_;
  std::vector<Vertex> line;
  Answer answer{Answer::Kind::kGoesOn};
  while (answer.kind == Answer::Kind::kGoesOn && line.size() < kLongest) {
    const Vertex move = opponent_->right_move(game);
    if (game.check({exercise_.pupil, move}) != Legality::kLegal) {
      break;
    }
    answer = opponent_->answer(game, move);
    line.push_back(move);
    game.play({exercise_.pupil, move});
    if (answer.kind == Answer::Kind::kGoesOn) {
      line.push_back(answer.line.front());
      game.play({game.to_move(), line.back()});
    }
  }
  return exhibit(game_, line,
                 {joined("The solution: " + vertices_text(line) + '.',
                         answer.kind == Answer::Kind::kSolves ? answer.reason : "")});
}

}  // namespace tobi::practice
