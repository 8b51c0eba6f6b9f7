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
      for (const Vertex stone : to_vertices(game.board().chain_stones(target))) {
        shown.marks[stone] = "xo"[index(color)];
      }
    }
  }
  for (char digit = '1'; const Vertex move : line) {
    if (digit <= '9' && !move.is_pass() && !game.stone_at(move)) {
      shown.marks.emplace(move, digit);
    }
    digit = std::min<char>(digit, '9') + 1;
  }
  return shown;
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
    is_missed_ = true;
    const bool has_line = !answer.line.empty() && !answer.line.front().is_pass();
    return exhibit(
        after, answer.line,
        {joined("That fails.", answer.reason),
         has_line ? color_name(enemy) + "'s answer: " + vertices_text(answer.line) : ""});
  }
  game_ = std::move(after);
  hints_ = std::min(hints_, 1);
  is_over_ = answer.kind == Answer::Kind::kSolves;
  if (is_over_) {
    return exhibit(game_, {}, {joined("Right!", answer.reason)});
  }
  game_.play({enemy, answer.line.front()});
  return exhibit(
      game_, {},
      {"Good. " + color_name(enemy) + " tries " + to_string(answer.line.front()) + ". Go on."});
}

Exhibit Attempt::hint() {
  if (hints_++ == 0 && exercise_.theme) {
    const ThemeWords& words = words_for(*exercise_.theme);
    return exhibit(game_, {},
                   {"Hint: it is about " + std::string(words.topic) + ". " += words.advice});
  }
  hints_ = std::max(hints_, 2);
  is_missed_ = true;
  const Vertex right = opponent_->right_move(game_);
  if (hints_ > 2 || right.is_pass()) {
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
  is_missed_ = is_over_ = true;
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
