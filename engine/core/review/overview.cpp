#include "engine/core/review/overview.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/review/geometry.h"
#include "engine/core/review/habits.h"
#include "engine/core/review/lessons.h"
#include "engine/core/review/parameters.h"
#include "engine/core/review/review_output.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

class Overview {
 public:
  Overview(const ReviewedGame& game, const Review& review, Color pupil)
      : game_(game), review_(review), pupil_(pupil), enemy_(color_name(opponent(pupil))) {}

  std::string text() const { return joined(joined(course(), praise()), habit()); }

 private:
  double lead(std::size_t played) const { return sign(pupil_) * review_.position(played).lead; }

  std::string result_words(bool is_ahead) const {
    const std::string result = game_.info("RE");
    const bool is_decided = result.starts_with("B+") || result.starts_with("W+");
    if (!is_decided) {
      return game_.is_over() ? (is_ahead ? "You won" : "You lost")
                             : (is_ahead ? "You ended ahead" : "You ended behind");
    }
    const bool has_won = (result[0] == 'B') == (pupil_ == Color::kBlack);
    return has_won == is_ahead ? (has_won ? "You won" : "You lost")
           : has_won           ? "You won, although Tobi has you behind on the board"
                               : "You lost, although Tobi has you ahead on the board";
  }

  // The phase in which the lead moved most in the direction that it ended.
  Phase deciding_phase(int direction) const {
    const auto [middle, endgame] = phase_starts(game_.end().size(), review_.moves);
    const auto at = [&](std::size_t played) {
      return direction * lead(std::min(played, game_.length()));
    };
    const std::array gains{at(middle) - at(0), at(endgame) - at(middle),
                           at(game_.length()) - at(endgame)};
    return static_cast<Phase>(std::ranges::max_element(gains) - gains.begin());
  }

  std::string turn_words(std::size_t number) const {
    if (review_.moves[number].loss < kReview.least_loss_to_explain) {
      return fmt::format("the lead changed hands for good around move {}", number + 1);
    }
    const auto lesson = std::ranges::find(review_.mistakes, number, &Mistake::number);
    const bool has_topic = lesson != review_.mistakes.end() && lesson->reason.theme != Theme::kArea;
    return fmt::format(
        "the game turned at move {}, with {} mistake{}", number + 1,
        game_.move(number).color == pupil_ ? "your" : enemy_ + "'s",
        has_topic ? " about " + std::string(words_for(lesson->reason.theme).topic) : "");
  }

  std::string course() const {
    if (std::abs(lead(game_.length())) < 0.25) {
      return "After the last move, the game is level on the board.";
    }
    const int direction = lead(game_.length()) > 0 ? 1 : -1;
    std::size_t turn = game_.length();
    while (turn > 0 && direction * lead(turn - 1) > 0) {
      --turn;
    }
    const std::string opening = result_words(direction > 0) + ": ";
    const std::string phase = phase_name(deciding_phase(direction));
    const bool has_grown = direction * (lead(game_.length()) - lead(0)) > 0;
    if (turn == 0) {
      return opening + (direction > 0 ? "you" : enemy_) + " led from the start" +
             (has_grown ? ", and gained most in the " + phase + '.' : ", and held on.");
    }
    return opening + turn_words(turn - 1) + ", and " + (direction > 0 ? "you" : enemy_) +
           " gained most in the " + phase + '.';
  }

  // The good move that made most of a mistake just before it, or failing that the longest run of
  // good moves.
  std::string praise() const {
    std::optional<std::size_t> punishment;
    std::size_t run = 0;
    std::pair<std::size_t, std::size_t> longest_run;  // Its length, and its last move.
    for (std::size_t number = 0; number < game_.length(); ++number) {
      const Move move = game_.move(number);
      if (move.color != pupil_ || move.vertex.is_pass()) {
        continue;
      }
      run = review_.moves[number].loss < kReview.inaccuracy ? run + 1 : 0;
      longest_run = std::max(longest_run, {run, number});
      if (number > 0 && move.vertex == review_.moves[number].better() &&
          game_.move(number - 1).color != pupil_ &&
          review_.moves[number - 1].loss >
              (punishment ? review_.moves[*punishment - 1].loss : kReview.mistake)) {
        punishment = number;
      }
    }
    if (punishment) {
      const Move move = game_.move(*punishment);
      const int stones = captured_by(game_.before(*punishment).board(), move).count();
      return fmt::format("Well played at move {}: {} {}.", *punishment + 1, to_string(move.vertex),
                         stones > 1 ? "took " + stones_text(stones)
                                    : "was the best answer to a mistake of " + enemy_ + "'s");
    }
    return longest_run.first < 2
               ? ""
               : fmt::format("Well played up to move {}: you found {} good moves in a row.",
                             longest_run.second + 1, in_words(static_cast<int>(longest_run.first)));
  }

  std::string habit() const {
    const std::vector<Lesson> lessons = lessons_of(game_, review_, pupil_);
    return lessons.empty() ? "" : habit_advice(habits_in({lessons}));
  }

  const ReviewedGame& game_;
  const Review& review_;
  Color pupil_;
  std::string enemy_;
};

}  // namespace

std::string overview_text(const ReviewedGame& game, const Review& review, Color pupil) {
  return Overview(game, review, pupil).text();
}

}  // namespace tobi
