#include <fmt/format.h>

#include "engine/core/practice/local_reader.h"
#include "engine/core/practice/opponent.h"
#include "engine/core/review/geometry.h"
#include "engine/core/text/text.h"

namespace tobi::practice {
namespace {

class ReadingOpponent : public Opponent {
 public:
  explicit ReadingOpponent(const Exercise& exercise)
      : exercise_(exercise), reader_(exercise), enemy_(color_name(opponent(exercise.pupil))) {}

  Answer answer(const Game& game, Vertex move) override {
    Game after = game;
    after.play({exercise_.pupil, move});
    const Result result = reader_.result(after);
    if (result != Result::kSuccess) {
      const std::vector<Vertex> line = refutation(after, result);
      return {Answer::Kind::kFails, line, failure_text(after, line.front(), result)};
    }
    if (const std::optional<Vertex> threat = reader_.resistance(after)) {
      return {Answer::Kind::kGoesOn, {*threat}};
    }
    return {Answer::Kind::kSolves, {}, success_text(after)};
  }

  Vertex right_move(const Game& game) override {
    return game.moves().empty() && !exercise_.lines.empty()
               ? exercise_.lines.front().moves.front()
               : reader_.best_move(game, Result::kSuccess);
  }

 private:
  // The answer, and the pupil's best try against it.
  std::vector<Vertex> refutation(Game game, Result result) {
    std::vector line{reader_.is_target_taken(game) ? retaking(game)
                                                   : reader_.best_move(game, result)};
    if (line[0].is_pass() || result == Result::kKo || reader_.is_target_taken(game)) {
      return line;
    }
    if (exercise_.aim == Aim::kRescue) {
      return capture_line(game.board(), exercise_.target, line[0]);
    }
    game.play({game.to_move(), line[0]});
    if (const std::optional<Vertex> attempt = reader_.resistance(game)) {
      game.play({game.to_move(), *attempt});
      if (!reader_.is_target_taken(game)) {
        line.insert(line.end(), {*attempt, reader_.best_move(game, result, LocalReader::kQuick)});
      }
    }
    line.resize(line.back().is_pass() ? 1 : line.size());
    return line;
  }

  Vertex retaking(const Game& game) const {
    return game.check({game.to_move(), exercise_.target}) == Legality::kLegal ? exercise_.target
                                                                              : kPassVertex;
  }

  std::string failure_text(const Game& after, Vertex reply, Result result) const {
    if (result == Result::kKo) {
      return "That only leads to a ko. There is a way without one.";
    }
    const std::string with = reply.is_pass() ? "as it stands" : "with " + to_string(reply);
    const Color enemy = opponent(exercise_.pupil);
    const int taken = captured_by(after.board(), {enemy, reply}).count();
    const std::string capture =
        taken == 0 ? "" : (taken == 1 ? ", which takes a " : ", which takes ") + stones_text(taken);
    switch (exercise_.aim) {
      case Aim::kKill:
        return fmt::format("{} lives {}{}.", enemy_, with, capture);
      case Aim::kLive:
        return fmt::format("{} kills {}{}: there is no room left for two eyes.", enemy_, with,
                           capture);
      case Aim::kRescue:
        return fmt::format(
            "{} catches your stones{}, {}.", enemy_,
            reply.is_pass() ? ""
                            : technique_text(technique_of(after.board(), exercise_.target, reply)),
            with);
      default:
        return escape_text(board_after(after.board(), {enemy, reply}), with + capture);
    }
  }

  std::string escape_text(const GameBoard& board, const std::string& means) const {
    const Point stone = GameGrid::point(exercise_.target);
    if (board.cell(stone) != stone_of(opponent(exercise_.pupil))) {
      return enemy_ + " takes back at once.";
    }
    const bool has_joined =
        (board.chain_stones(stone) & exercise_.stones[index(opponent(exercise_.pupil))]).count() >
        exercise_.position().board().chain_size(stone);
    return fmt::format("{} {} {}, and has {}.", enemy_,
                       exercise_.theme == Theme::kRace ? "holds out in the race"
                       : has_joined                    ? "connects"
                                                       : "gets away",
                       means, liberties_text(board.liberty_count(stone)));
  }

  std::string success_text(const Game& after) const {
    switch (exercise_.aim) {
      case Aim::kKill:
        return enemy_ + " cannot make two eyes.";
      case Aim::kLive:
        return enemy_ + " cannot kill your group.";
      case Aim::kRescue:
        return enemy_ + " cannot catch your stones.";
      default:
        return reader_.is_target_taken(after) ? "" : enemy_ + " cannot get away.";
    }
  }

  Exercise exercise_;
  LocalReader reader_;
  std::string enemy_;
};

}  // namespace

std::unique_ptr<Opponent> make_reading_opponent(const Exercise& exercise) {
  return std::make_unique<ReadingOpponent>(exercise);
}

}  // namespace tobi::practice
