#include "engine/core/review/review.h"

#include <algorithm>
#include <mutex>

#include "ai/prediction.h"
#include "ai/threads.h"
#include "engine/core/review/lessons.h"
#include "engine/core/review/overview.h"
#include "engine/core/review/parameters.h"
#include "engine/core/review/reasons.h"
#include "engine/core/text/values.h"

namespace tobi {
namespace {

// Moves are handed to threads in runs, within which the tree is reused.
constexpr std::size_t kMovesInRun = ReviewedGame::kMovesInRun;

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

// Each task has a search of its own, so that it does not matter which thread takes it.
Search search_for(std::size_t number) {
  return Search({.threads = 1, .memory_mb = kReview.megabytes_for_each_thread, .seed = number});
}

double loss_of(Move move, const MoveReview& review, const Assessment& best) {
  return review.better() == move.vertex
             ? 0
             : std::max(sign(move.color) * (best.lead - review.after.lead), 0.0);
}

class Reviewer {
 public:
  Reviewer(const ReviewedGame& game, const ReviewOptions& options, const Progress& progress)
      : game_(game),
        options_(options),
        progress_(progress),
        likelihoods_(game.length()),
        playouts_(playouts_for(game, options)) {
    review_.moves.resize(game.length());
    review_.pupils = !options.pupils.empty() ? options.pupils
                     : game.person()         ? std::vector{*game.person()}
                                             : std::vector(kColors.begin(), kColors.end());
  }

  Review run() {
    // Each stage names the share of the work that is done at its end.
    run_stage(0.55, (game_.length() + kMovesInRun - 1) / kMovesInRun,
              [&](std::size_t run) { search_run(run * kMovesInRun); });
    choose_skills();
    const auto most = static_cast<std::size_t>(options_.mistakes_for_each_side);
    std::vector<std::size_t> numbers;
    for (const Color pupil : review_.pupils) {
      std::ranges::copy(costly_moves(game_, review_.moves, pupil), std::back_inserter(numbers));
    }
    run_stage(0.56, numbers.size(), [&](std::size_t i) { judge_findability(numbers[i]); });

    numbers = suspects(most + kReview.spare_suspects);
    run_stage(0.94, numbers.size(), [&](std::size_t i) { search_deeply(numbers[i]); });
    while (!(numbers = unlisted_costliest(most)).empty()) {
      run_stage((done_ + 0.99) / 2, numbers.size(),
                [&](std::size_t i) { search_deeply(numbers[i]); });
    }

    std::vector<Mistake>& mistakes = review_.mistakes;
    for (const Color pupil : review_.pupils) {
      std::ranges::move(lessons(pupil, most), std::back_inserter(mistakes));
    }
    std::ranges::sort(mistakes, {}, &Mistake::number);
    for (Mistake& mistake : mistakes) {
      mistake.reason = review_.moves[mistake.number].reason.value();
    }

    Search search = search_for(game_.length());
    review_.end = assess(search, game_.end(), game_.to_move(game_.length()),
                         limits_of(kReview.deepening * playouts_));
    review_.ending = reconcile_with_count(game_, review_.end);
    for (const Color pupil : review_.pupils) {
      review_.overviews[index(pupil)] = overview_text(game_, review_, pupil);
    }
    progress_(1);
    return std::move(review_);
  }

 private:
  // The progress has come to `share` when all its tasks are done.
  void run_stage(double share, std::size_t tasks, const std::function<void(std::size_t)>& task) {
    std::mutex mutex;
    const double step = (share - done_) / static_cast<double>(std::max<std::size_t>(tasks, 1));
    run_tasks(tasks, options_.threads, [&](std::size_t number) {
      task(number);
      const std::lock_guard lock(mutex);
      progress_(done_ += step);
    });
  }

  std::vector<std::size_t> suspects(std::size_t most) const {
    std::vector<std::size_t> numbers;
    for (const Color pupil : review_.pupils) {
      for (const Mistake& suspect :
           choose_lessons(game_, review_.moves, costly_moves(game_, review_.moves, pupil), most)) {
        numbers.push_back(suspect.number);
      }
    }
    return numbers;
  }

  // Among the moves that have been searched deeply.
  std::vector<Mistake> lessons(Color pupil, std::size_t most) const {
    std::vector<std::size_t> numbers = costly_moves(game_, review_.moves, pupil);
    std::erase_if(numbers, [&](std::size_t number) { return !review_.moves[number].after_better; });
    return choose_lessons(game_, review_.moves, numbers, most);
  }

  // A deep search may clear the costliest suspects, and leave another move the costliest.
  std::vector<std::size_t> unlisted_costliest(std::size_t most) const {
    std::vector<std::size_t> numbers;
    for (const Color pupil : review_.pupils) {
      const std::vector<std::size_t> costly = costly_moves(game_, review_.moves, pupil);
      if (!costly.empty() && !review_.moves[costly[0]].after_better &&
          std::ranges::none_of(lessons(pupil, most), [&](const Mistake& lesson) {
            return std::ranges::count(lesson.repeats, costly[0]) > 0;
          })) {
        numbers.push_back(costly[0]);
      }
    }
    return numbers;
  }

  void search_run(std::size_t first) {
    Search search = search_for(first);
    std::optional<std::pair<std::uint64_t, Color>> last_assessed;
    SgfReplay replay = game_.replay_from(first);
    for (std::size_t number = first; number < std::min(first + kMovesInRun, game_.length());
         ++number, replay.advance()) {
      const Move move = game_.move(number);
      MoveReview& review = review_.moves[number];
      Game game = replay.game();
      likelihoods_[number] = skill_likelihoods(game, move);
      review.before = last_assessed == std::pair(game.board().hash(), move.color)
                          ? review_.moves[number - 1].after
                          : assess(search, game, move.color, limits_of(playouts_));
      game.play(move);
      review.after = assess(search, game, opponent(move.color), limits_of(playouts_));
      last_assessed = {game.board().hash(), opponent(move.color)};
      review.loss = loss_of(move, review, review.before);
    }
  }

  void search_deeply(std::size_t number) {
    Search search = search_for(number);
    review_.moves[number] = review_move(search, game_.before(number), game_.move(number),
                                        limits_of(kReview.deepening * playouts_));
    judge_findability(number);
    if (MoveReview& review = review_.moves[number]; review.loss >= kReview.least_loss_to_explain) {
      review.reason = explain_mistake(game_.before(number), game_.move(number), review);
    }
  }

  void choose_skills() {
    std::array<PlayerMoves, 2> players;
    for (std::size_t number = 0; number < game_.length(); ++number) {
      if (likelihoods_[number]) {
        PlayerMoves& player = players[index(game_.move(number).color)];
        player.likelihoods.push_back(*likelihoods_[number]);
        player.points_lost += review_.moves[number].loss;
      }
    }
    for (const Color color : kColors) {
      const std::optional<SkillEstimate> estimate =
          estimate_skill(players[index(color)], players[index(opponent(color))]);
      review_.estimates[index(color)] = estimate;
      constexpr int kClubPlayer = 20;
      review_.skills[index(color)] = options_.skill.value_or(
          parse_skill(game_.rank(color)).value_or(estimate ? estimate->likeliest : kClubPlayer));
    }
  }

  void judge_findability(std::size_t number) {
    const Color color = game_.move(number).color;
    const int skill =
        std::min(review_.skills[index(color)] + kReview.ranks_to_aspire, kProfessionalSkill);
    const MoveChances chances = predict_human(game_.before(number), color, skill, 0);
    MoveReview& review = review_.moves[number];
    review.findability = 0;
    for (const Vertex move : review.before.good_moves) {
      review.findability += std::max(chances.of(move, game_.end().size()), 0.0F);
    }
  }

  const ReviewedGame& game_;
  const ReviewOptions& options_;
  const Progress& progress_;
  std::vector<std::optional<SkillLikelihoods>> likelihoods_;  // By move.
  std::int64_t playouts_;
  Review review_;
  double done_ = 0;
};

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
  review.loss = std::min(loss_of(move, review, review.before), loss_of(move, review, after_better));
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

Review review_game(const ReviewedGame& game, const ReviewOptions& options,
                   const Progress& progress) {
  return Reviewer(game, options, progress).run();
}

}  // namespace tobi
