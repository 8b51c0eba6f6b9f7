#include "engine/core/review/review.h"

#include <algorithm>

#include "engine/core/review/parameters.h"

namespace tobi {
namespace {

// Its last moves have hardly been searched, and passes at its end show nothing.
std::vector<Vertex> trusted_line(const Candidate& candidate) {
  constexpr std::size_t kShortest = 3;
  std::vector<Vertex> line = candidate.variation;
  while (line.size() > 1 &&
         (line.back().is_pass() ||
          (line.size() > kShortest && candidate.variation_visits[line.size() - 1].edge < 2))) {
    line.pop_back();
  }
  return line;
}

std::vector<Vertex> good_moves_of(const SearchResult& result, int size) {
  std::vector<Vertex> moves;
  for (const Candidate& candidate :
       with_symmetric_moves(result.candidates, result.symmetries, size)) {
    if (moves.empty() || (candidate.visits >= kReview.visits_to_trust &&
                          candidate.score_lead > result.score_lead - kReview.about_as_good)) {
      moves.push_back(candidate.move);
    }
  }
  return moves;
}

}  // namespace

Assessment assessment_from(SearchResult result, Color color, int size) {
  for (float& owner : result.ownership) {
    owner *= static_cast<float>(sign(color));
  }
  return {sign(color) * result.score_lead,
          color == Color::kBlack ? result.win_rate : 1 - result.win_rate,
          trusted_line(result.candidates.front()), result.ownership, good_moves_of(result, size)};
}

Assessment assess(Search& search, const Game& game, Color color, const SearchLimits& limits) {
  constexpr int kDeepestLine = 9;
  SearchRequest request;
  request.color = color;
  request.limits = limits;
  request.longest_variation = kDeepestLine;
  return assessment_from(search.run(game, request), color, game.size());
}

SearchLimits limits_of(std::optional<std::int64_t> playouts, double seconds) {
  return {playouts, playouts ? std::nullopt : std::optional(TimeBudget{seconds, seconds, false})};
}

std::int64_t playouts_for(const ReviewedGame& game, const ReviewOptions& options) {
  const int area = game.end().size() * game.end().size();
  return options.playouts.value_or(
      std::max(kReview.default_playouts, kReview.default_playouts_times_points / area));
}

double MoveReview::loss_against(const Assessment& best, Move played) const {
  return better() == played.vertex ? 0
                                   : std::max(sign(played.color) * (best.lead - after.lead), 0.0);
}

MoveReview review_move(Search& search, Game game, Move move, const SearchLimits& limits) {
  const Color enemy = opponent(move.color);
  MoveReview review;
  review.before = assess(search, game, move.color, limits);
  // Most of this tree is there already.
  SearchLimits half = limits;
  half.playouts = limits.playouts ? std::optional((*limits.playouts + 1) / 2) : std::nullopt;
  game.play({move.color, review.better()});
  const Assessment& after_better = review.after_better.emplace(assess(search, game, enemy, half));
  game.undo();
  game.play(move);
  review.after =
      move.vertex == review.better() ? after_better : assess(search, game, enemy, limits);
  review.before.best_line.resize(1);
  std::ranges::copy(after_better.best_line, std::back_inserter(review.before.best_line));
  review.loss =
      std::min(review.loss_against(review.before, move), review.loss_against(after_better, move));
  return review;
}

const Assessment& Review::position(std::size_t played) const {
  if (played == moves.size()) {
    return end;
  }
  const bool is_deeper_after =
      played > 0 && moves[played - 1].after_better && !moves[played].after_better;
  return is_deeper_after ? moves[played - 1].after : moves[played].before;
}

double Review::mean_loss(const ReviewedGame& game, Color color) const {
  double total = 0;
  int count = 0;
  for (std::size_t number = 0; number < game.length(); ++number) {
    if (game.move(number).color == color) {
      total += moves[number].loss;
      ++count;
    }
  }
  return total / std::max(count, 1);
}

}  // namespace tobi
