#include "engine/core/practice/own_mistakes.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "ai/threads.h"
#include "engine/core/practice/local_reader.h"
#include "engine/core/review/parameters.h"

namespace tobi::practice {
namespace {

constexpr std::size_t kMostRightMoves = 3;
// In points: how much a right move may lose, and how much every other move must.
constexpr double kTolerance = 1;
constexpr double kLeastGap = 3;

// The search's best, the pupil's own, and those that a person of their rank would think of.
std::vector<Vertex> candidates(Search& search, const Game& game, Vertex played, int skill,
                               std::int64_t playouts) {
  constexpr std::size_t kFromSearch = 4;
  constexpr std::size_t kFromPeople = 3;
  SearchRequest request;
  request.color = game.to_move();
  request.limits.playouts = playouts;
  std::vector moves{played};
  const std::vector<Candidate> searched = search.run(game, request).candidates;
  for (const Candidate& candidate :
       std::span(searched).first(std::min(searched.size(), kFromSearch))) {
    moves.push_back(candidate.move);
  }
  const std::vector<LikelyMove> likely = likely_moves(game, game.board().empty(), skill);
  for (const LikelyMove& move : std::span(likely).first(std::min(likely.size(), kFromPeople))) {
    moves.push_back(move.move);
  }
  return moves;
}

// The position keeps the opponent's last move, since a ko or an answer depends on it.
Exercise position_before(Game game, Color pupil) {
  const bool has_last = !game.moves().empty() && game.moves().back().color != pupil;
  const Vertex last = has_last ? game.moves().back().vertex : kPassVertex;
  if (has_last) {
    game.undo();
  }
  Exercise exercise = exercise_on(game.board(), pupil, Aim::kBestMove);
  exercise.last_move = last;
  exercise.counting = game.rules().counting;
  return exercise;
}

std::optional<Exercise> exercise_from(const ReviewedGame& game, const Review& review,
                                      const Mistake& mistake, std::int64_t playouts) {
  const Move played = game.move(mistake.number);
  Exercise exercise = position_before(game.before(mistake.number), played.color);
  exercise.theme = mistake.reason.theme;
  Search search({.memory_mb = kReview.megabytes_for_each_thread, .seed = mistake.number});
  // In an even game, the search weighs every point.
  exercise.komi =
      std::round(assess(search, exercise.position(), played.color, limits_of(playouts / 8)).lead) +
      0.5;
  Game position = exercise.position();
  std::map<Vertex, double> leads;
  for (const Vertex move : candidates(search, position, played.vertex,
                                      review.skills[index(played.color)], 2 * playouts)) {
    if (!leads.contains(move) && position.check({played.color, move}) == Legality::kLegal) {
      position.play({played.color, move});
      leads[move] = sign(played.color) *
                    assess(search, position, position.to_move(), limits_of(playouts / 2)).lead;
      position.undo();
    }
  }
  std::vector<std::pair<Vertex, double>> ranked(leads.begin(), leads.end());
  std::ranges::stable_sort(ranked, std::greater{}, [](const auto& entry) { return entry.second; });
  for (const auto& [move, lead] : ranked) {
    const double loss = ranked.front().second - lead;
    const bool is_right = loss <= kTolerance;
    if (is_right
            ? move == played.vertex || move.is_pass() || exercise.lines.size() == kMostRightMoves
            : loss < kLeastGap) {
      return std::nullopt;
    }
    exercise.lines.push_back({{move}, is_right});
  }
  // The theme was found for the review's better move.
  const Line reviewed{{review.moves[mistake.number].better()}, true};
  return std::ranges::count(exercise.lines, reviewed) > 0 ? std::optional(exercise) : std::nullopt;
}

}  // namespace

Exercise exercise_at(const Game& game, Vertex better, double black_lead) {
  Exercise exercise = position_before(game, game.to_move());
  const int prisoners = game.prisoners(Color::kBlack) - game.prisoners(Color::kWhite);
  exercise.komi = std::round(game.komi() + black_lead -
                             (exercise.counting == Counting::kArea ? 0 : prisoners)) +
                  0.5;
  exercise.lines = {{{better}}};
  return exercise;
}

std::vector<Exercise> exercises_from(const ReviewedGame& game, const Review& review,
                                     const std::string& name, const ReviewOptions& options) {
  const std::int64_t playouts = kReview.deepening * playouts_for(game, options);
  std::vector<std::optional<Exercise>> found(review.mistakes.size());
  run_tasks(found.size(), options.threads, [&](std::size_t i) {
    if (review.moves[review.mistakes[i].number].loss >= kLeastGap) {
      found[i] = exercise_from(game, review, review.mistakes[i], playouts);
    }
  });
  std::vector<Exercise> exercises;
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (std::optional<Exercise>& exercise = found[i]) {
      exercise->origin = "Move " + std::to_string(review.mistakes[i].number + 1) + " of " + name;
      exercises.push_back(std::move(*exercise));
    }
  }
  return exercises;
}

}  // namespace tobi::practice
