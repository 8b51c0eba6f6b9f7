#include <algorithm>

#include "engine/core/practice/opponent.h"
#include "engine/core/problem/problem.h"
#include "engine/core/text/refusal.h"

namespace tobi::practice {
namespace {

constexpr double kSecondsToSolve = 1;
constexpr double kSecondsToRead = 0.2;
// From this chance on, the solver's word counts beside the file's.
constexpr float kSure = 0.9F;

// The file's lines decide where they go, and the solver everywhere else.
class BookOpponent : public Opponent {
 public:
  BookOpponent(const Exercise& exercise, const Settings& settings)
      : exercise_(exercise), settings_(settings) {
    settings_.search.memory_mb = std::min(settings_.search.memory_mb, 32);
    const Game game = exercise.position();
    start_ = solve(
        Problem{game, exercise.target.is_pass() ? std::nullopt : std::optional(exercise.target),
                exercise.view.any() ? std::optional(exercise.view) : std::nullopt},
        life_limits(settings_, kSecondsToSolve));
    owner_ = game.stone_at(start_.question.stone).value();
    has_solution_ = line_after(game, true) != nullptr;
    const auto is_right = [&](Vertex move) { return is_listed_right(game, move); };
    is_solver_trusted_ =
        merit(start_.fate) > 0 && (!has_solution_ || is_right(start_.move()) ||
                                   std::ranges::any_of(start_.other_moves, is_right));
    if (!has_solution_ && !is_solver_trusted_) {
      throw Refusal("The file gives no solution, and Tobi finds none for " +
                    color_name(exercise.pupil) + '.');
    }
  }

  Answer answer(const Game& game, Vertex move) override {
    Game after = game;
    after.play({exercise_.pupil, move});
    if (const Line* right = line_after(after, true)) {
      const std::vector<Vertex> rest = rest_of(*right, after);
      return rest.size() < 2 ? Answer{Answer::Kind::kSolves}
                             : Answer{Answer::Kind::kGoesOn, {rest[0]}};
    }
    const LifeAnswer reading = read(after);
    const bool gets_enough = is_solver_trusted_ && merit(reading.fate) >= merit(start_.fate);
    const std::string why = is_solver_trusted_ && !gets_enough ? failure_text(reading) : "";
    if (const Line* wrong = line_after(after, false)) {
      const std::vector<Vertex> rest = rest_of(*wrong, after);
      return {Answer::Kind::kFails, rest.empty() ? reading.line : rest,
              joined("The file marks it as wrong.", why)};
    }
    const bool leaves_book = line_after(game, true) != nullptr;
    if (!gets_enough || (leaves_book && reading.chance < kSure)) {
      return {Answer::Kind::kFails, reading.line,
              why.empty()
                  ? "The file's solution does not have it, and Tobi cannot show that it works."
                  : why};
    }
    constexpr std::size_t kLongestLine = 9;
    const bool goes_on = reading.line.size() > 1 && after.moves().size() < kLongestLine &&
                         after.check({after.to_move(), reading.move()}) == Legality::kLegal;
    return goes_on ? Answer{Answer::Kind::kGoesOn, {reading.move()}}
                   : Answer{Answer::Kind::kSolves,
                            {},
                            reading.is_proven ? "" : "This is Tobi's estimate."};
  }

  Vertex right_move(const Game& game) override {
    const Line* right = line_after(game, true);
    const std::vector<Vertex> rest =
        right != nullptr ? rest_of(*right, game) : std::vector<Vertex>();
    return !rest.empty() ? rest[0] : game.moves().empty() ? start_.move() : read(game).move();
  }

 private:
  // The longest line of this kind that starts with the game's moves.
  const Line* line_after(const Game& game, bool is_right) const {
    const Line* longest = nullptr;
    for (const Line& line : exercise_.lines) {
      if (line.is_right == is_right &&
          std::ranges::mismatch(game.moves(), line.moves, {}, &Move::vertex).in1 ==
              game.moves().end() &&
          (longest == nullptr || line.moves.size() > longest->moves.size())) {
        longest = &line;
      }
    }
    return longest;
  }

  bool is_listed_right(Game game, Vertex move) const {
    game.play({game.to_move(), move});
    return line_after(game, true) != nullptr;
  }

  // As far as it can be played: books take a ko back with no threat shown.
  static std::vector<Vertex> rest_of(const Line& line, Game game) {
    std::vector<Vertex> rest;
    for (const Vertex move : std::span(line.moves).subspan(game.moves().size())) {
      if (game.check({game.to_move(), move}) != Legality::kLegal) {
        break;
      }
      game.play({game.to_move(), move});
      rest.push_back(move);
    }
    return rest;
  }

  LifeAnswer read(const Game& game) const {
    const PointSet left = start_.group & game.board().stones(owner_);
    LifeAnswer answer = start_;
    answer.question.mover = game.to_move();
    if (left.none()) {
      answer.fate = {LifeOutcome::kDead};
      answer.line = {kPassVertex};
      answer.is_proven = true;
      answer.chance = 1;
      return answer;
    }
    if (!left.test(GameGrid::point(answer.question.stone))) {
      answer.question.stone = GameGrid::vertex(left.first());
    }
    return solve(game.board(), answer.question, life_limits(settings_, kSecondsToRead));
  }

  // For the pupil, from 0 to 4.
  int merit(const Fate& fate) const {
    const int for_owner = fate.outcome == LifeOutcome::kAlive  ? 4
                          : fate.outcome == LifeOutcome::kSeki ? 3
                          : fate.outcome == LifeOutcome::kKo   ? (fate.ko_taker == owner_ ? 2 : 1)
                                                               : 0;
    return exercise_.pupil == owner_ ? for_owner : 4 - for_owner;
  }

  std::string failure_text(const LifeAnswer& reading) const {
    constexpr std::array kFates{"lives", "lives in seki", "hangs on a ko", "dies"};
    return (owner_ == exercise_.pupil ? "Your" : color_name(owner_) + "'s") + " group at " +
           to_string(reading.question.stone) + (reading.is_proven ? " now " : " now probably ") +
           kFates.at(static_cast<std::size_t>(reading.fate.outcome)) + '.';
  }

  Exercise exercise_;
  Settings settings_;
  LifeAnswer start_;
  Color owner_;
  bool has_solution_;
  // Unless it finds the file's move, it has probably not understood the problem.
  bool is_solver_trusted_;
};

}  // namespace

std::unique_ptr<Opponent> make_book_opponent(const Exercise& exercise, const Settings& settings) {
  return std::make_unique<BookOpponent>(exercise, settings);
}

}  // namespace tobi::practice
