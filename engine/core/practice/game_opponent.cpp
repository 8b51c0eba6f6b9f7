#include <algorithm>
#include <cmath>

#include "engine/core/practice/opponent.h"
#include "engine/core/review/parameters.h"
#include "engine/core/review/reasons.h"
#include "engine/core/text/text.h"

namespace tobi::practice {
namespace {

constexpr double kSecondsToStudy = 0.4;
constexpr double kSecondsToAnswer = 0.1;

// The moves that the deep search has judged keep their verdicts. Any other is searched.
class GameOpponent : public Opponent {
 public:
  GameOpponent(const Exercise& exercise, const Settings& settings, int skill)
      : exercise_(exercise),
        playouts_(settings.playouts),
        skill_(skill),
        search_(
            {.threads = settings.search.threads, .memory_mb = 32, .seed = settings.search.seed}) {
    const Game game = exercise.position();
    const Vertex best = std::ranges::find_if(exercise.lines, &Line::is_right)->moves.front();
    if (game.check({exercise.pupil, best}) != Legality::kLegal) {
      throw std::runtime_error("its answer is no legal move");
    }
    review_.before = review_.after_better.emplace(assess_after(game, best, kSecondsToStudy));
    review_.before.best_line.insert(review_.before.best_line.begin(), best);
    purpose_ = explain(game, kPassVertex, kSecondsToStudy).purpose.alone;
  }

  Answer answer(const Game& game, Vertex move) override {
    const auto known = std::ranges::find(exercise_.lines, move,
                                         [](const Line& line) { return line.moves.front(); });
    const bool is_known = known != exercise_.lines.end();
    const std::string best = to_string(review_.better());
    if (move == review_.better()) {
      return {Answer::Kind::kSolves, {}, purpose_.empty() ? "" : "It " + purpose_ + '.'};
    }
    const Reason reason =
        is_known && known->is_right ? Reason{} : explain(game, move, kSecondsToAnswer);
    if (is_known ? known->is_right : review_.loss < kReview.about_as_good) {
      return {Answer::Kind::kSolves, {}, "It is about as good as Tobi's choice, " + best + '.'};
    }
    const std::string loss =
        review_.loss < kReview.least_loss_to_explain
            ? "There is a better move."
            : "It loses about " + counted(static_cast<int>(std::lround(review_.loss)), "point") +
                  '.';
    return {Answer::Kind::kFails,
            {reason.refutation.begin() + 1, reason.refutation.end()},
            joined(loss, fault_text(reason, skill_))};
  }

  Vertex right_move(const Game&) override { return review_.better(); }

 private:
  Assessment assess_after(Game game, Vertex move, double seconds) {
    game.play({exercise_.pupil, move});
    return assess(search_, game, game.to_move(), limits_of(playouts_, seconds));
  }

  Reason explain(const Game& game, Vertex move, double seconds) {
    review_.after = assess_after(game, move, seconds);
    review_.loss =
        std::max(sign(exercise_.pupil) * (review_.before.lead - review_.after.lead), 0.0);
    return explain_mistake(game, {exercise_.pupil, move}, review_, kEffortForAnswer);
  }

  Exercise exercise_;
  std::optional<std::int64_t> playouts_;
  int skill_;
  Search search_;
  MoveReview review_;  // Of the latest move.
  std::string purpose_;
};

}  // namespace

std::unique_ptr<Opponent> make_game_opponent(const Exercise& exercise, const Settings& settings,
                                             int skill) {
  return std::make_unique<GameOpponent>(exercise, settings, skill);
}

}  // namespace tobi::practice
