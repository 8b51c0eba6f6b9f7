#include "engine/core/match/advice.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "engine/core/problem/problem.h"
#include "engine/core/review/geometry.h"
#include "engine/core/review/reasons.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

constexpr double kSecondsForAdvice = 1;
// The coach looks twice at every move, so it must be brisk.
constexpr double kSecondsForCoach = 0.3;
constexpr Rank kStrongestBeginner = Rank::kyu(16);
constexpr double kLeastLossToMention = 1;

MoveChoice best_play(Player& tobi, const Game& game, double seconds) {
  SearchRequest request;
  request.color = game.to_move();
  return tobi.advice(game, request, seconds);
}

std::vector<Vertex> first_moves(std::vector<Vertex> line) {
  constexpr std::size_t kLongestLine = 6;
  line.resize(std::min(line.size(), kLongestLine));
  return line;
}

// Tobi's choice, then the moves that were searched enough to trust and are not much worse.
std::vector<Candidate> moves_worth_showing(const MoveChoice& choice) {
  constexpr std::size_t kMostMoves = 3;
  constexpr double kLargestLoss = 3;
  const std::vector<Candidate>& all = choice.search.candidates;
  const auto chosen = std::ranges::find(all, choice.move, &Candidate::move);
  std::vector<Candidate> shown{chosen != all.end() ? *chosen : Candidate{}};
  if (shown.front().visits == 0) {
    shown.front().move = choice.move;
    shown.front().variation = {choice.move};
    shown.front().score_lead = choice.search.score_lead;
  }
  for (const Candidate& other : all) {
    if (shown.size() < kMostMoves && other.move != choice.move && !other.move.is_pass() &&
        other.visits >= 2 && other.score_lead > choice.search.score_lead - kLargestLoss) {
      shown.push_back(other);
    }
  }
  return shown;
}

// It has no `after_better` if the move loses too little to speak of.
MoveReview reviewed(Player& tobi, const Game& game, const MoveChoice& best, Vertex move) {
  const auto assess_after = [&](Vertex vertex) {
    Game after = game;
    after.play({game.to_move(), vertex});
    const MoveChoice reply = best_play(tobi, after, kSecondsForCoach);
    return assessment_from(reply.search, after.to_move(), game.size());
  };
  MoveReview review{
      assessment_from(best.search, game.to_move(), game.size()), assess_after(move), {}};
  review.loss = sign(game.to_move()) * (review.before.lead - review.after.lead);
  if (review.loss >= kLeastLossToMention) {
    review.after_better = assess_after(best.move);
    review.before.best_line = review.after_better->best_line;
    review.before.best_line.insert(review.before.best_line.begin(), best.move);
  }
  return review;
}

int pupil_skill(const Player& tobi) {
  return tobi.settings().rank.steps_above(Rank::weakest());
}

}  // namespace

Advice hint_advice(Player& tobi, const Game& game) {
  const MoveChoice choice = best_play(tobi, game, kSecondsForAdvice);
  if (choice.move.is_pass()) {
    return {{}, {"Hint: pass. There is nothing left to gain."}};
  }
  Advice advice{{}, {"Hint: " + to_string(choice.move)}};
  for (char number = '1'; const Candidate& move : moves_worth_showing(choice)) {
    const double lead = std::round(2 * sign(game.to_move()) * move.score_lead) / 2;
    advice.marks[move.move] = number;
    advice.lines.push_back(std::string{number++} + ". " + to_string(move.move) + " (" +
                           expected_lead_text(lead) +
                           "): " + vertices_text(first_moves(move.variation)));
  }
  // What a move achieves is what a pass would lose.
  if (const MoveReview review = reviewed(tobi, game, choice, kPassVertex); review.after_better) {
    const std::string purpose =
        explain_mistake(game, {game.to_move(), kPassVertex}, review, kEffortForAnswer)
            .purpose.alone;
    advice.lines.front() += purpose.empty() ? "" : ". It " + purpose + '.';
  }
  return advice;
}

Advice score_advice(Player& tobi, const Game& game) {
  constexpr float kLikelyOwned = 0.5F;
  const SearchResult result = best_play(tobi, game, kSecondsForAdvice).search;
  const double lead = std::round(sign(game.to_move()) * result.score_lead);
  Advice advice{{},
                {"With best play from here, Tobi expects " +
                 (lead == 0 ? "a very close game." : lead_text(lead) + " or so.")}};
  for (const Vertex point : to_vertices(game.board().on_board())) {
    const float held = result.ownership[point.index(game.size())];
    const Color owner = held > 0 ? game.to_move() : opponent(game.to_move());
    if (const std::optional<Color> stone = game.stone_at(point);
        std::abs(held) > kLikelyOwned && stone != owner) {
      advice.marks[point] = stone ? "xo"[index(*stone)] : "bw"[index(owner)];
    }
  }
  return advice;
}

Advice status_advice(const Settings& settings, const Game& game, Vertex stone) {
  const Color owner = game.stone_at(stone).value();
  const GroupStatus status =
      solve_both_ways(game.board(), stone, life_limits(settings, kSecondsForStatus));
  const auto& [attack, defence] = status;
  const std::string group = color_name(owner) + "'s group at " + to_string(stone);
  if (const std::optional<StatusText> settled = settled_text(status)) {
    return {{}, {group + " is " + settled->state + ", whoever plays first. " + settled->certainty}};
  }
  Advice advice{{},
                {group + (attack.is_proven && defence.is_proven ? " is unsettled."
                                                                : " is probably unsettled.")}};
  const bool is_own = owner == game.to_move();
  for (const LifeAnswer* answer : {is_own ? &defence : &attack, is_own ? &attack : &defence}) {
    advice.lines.push_back(verdict_text(game, *answer));
    advice.lines.push_back("  " + vertices_text(first_moves(answer->line)));
  }
  if (const Vertex key = (is_own ? defence : attack).move(); !key.is_pass()) {
    advice.marks[key] = '*';
  }
  return advice;
}

std::optional<std::string> coach_warning(Player& tobi, const Game& game, Vertex move) {
  // A beginner loses a few points with most moves, and should hear only of the worst.
  const double least_loss = 3 + std::max(Rank::dan(1).steps_above(tobi.settings().rank), 0) / 6.0;
  const MoveChoice best = best_play(tobi, game, kSecondsForCoach);
  if (best.move == move) {
    return std::nullopt;
  }
  const MoveReview review = reviewed(tobi, game, best, move);
  if (review.loss < least_loss) {
    return std::nullopt;
  }
  const Reason reason = explain_mistake(game, {game.to_move(), move}, review, kEffortForAnswer);
  const std::string why = fault_text(reason, pupil_skill(tobi));
  const Vertex reply = reason.refutation.at(1);
  return joined(
      joined("Coach: " + (move.is_pass() ? "passing" : to_string(move)) + " loses about " +
                 counted(static_cast<int>(std::lround(review.loss)), "point") + '.',
             why),
      reply.is_pass() || why.find(to_string(reply)) != std::string::npos
          ? ""
          : "The best answer to it is " + to_string(reply) + '.');
}

std::optional<std::string> atari_warning(Rank opponent_rank, const Game& game) {
  const Color pupil = game.to_move();
  const GameBoard& board = game.board();
  const Vertex last = game.moves().empty() ? kPassVertex : game.moves().back().vertex;
  PointSet stones;
  for (const PointSet& chain : chains_beside(board, pupil, last)) {
    stones |= board.liberty_count(chain.first()) == 1 ? chain : PointSet{};
  }
  if (opponent_rank > kStrongestBeginner || stones.none()) {
    return std::nullopt;
  }
  const std::vector<PointSet> chains = chains_in(board, pupil, stones);
  std::string text = chains.size() > 1 ? "Coach: double atari!" : "Coach: atari!";
  for (const PointSet& chain : chains) {
    text +=
        fmt::format(" Your {} at {} {} one liberty left, at {}.", stones_text(chain.count()),
                    to_string(GameGrid::vertex(chain.first())), chain.count() == 1 ? "has" : "have",
                    to_string(GameGrid::vertex(board.liberties(chain.first()).first())));
  }
  return text;
}

}  // namespace tobi
