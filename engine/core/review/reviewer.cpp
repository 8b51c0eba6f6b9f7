#include "engine/core/review/reviewer.h"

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

void search_run(const ReviewedGame& reviewed, Search& search, TaskResult& result) {
  const std::size_t first = result.task.number;
  const SearchLimits limits = limits_of(result.task.playouts);
  std::optional<std::pair<std::uint64_t, Color>> last_assessed;
  SgfReplay replay = reviewed.replay_from(first);
  for (std::size_t number = first;
       number < std::min(first + ReviewedGame::kMovesInRun, reviewed.length());
       ++number, replay.advance()) {
    const Move move = reviewed.move(number);
    Game game = replay.game();
    result.likelihoods.push_back(skill_likelihoods(game, move));
    MoveReview review;
    review.before = last_assessed == std::pair(game.board().hash(), move.color)
                        ? result.moves.back().after
                        : assess(search, game, move.color, limits);
    game.play(move);
    review.after = assess(search, game, opponent(move.color), limits);
    last_assessed = {game.board().hash(), opponent(move.color)};
    review.loss = review.loss_against(review.before, move);
    result.moves.push_back(std::move(review));
  }
}

}  // namespace

TaskResult run_review_task(const ReviewedGame& game, const ReviewTask& task) {
  Search search(
      {.threads = 1, .memory_mb = kReview.megabytes_for_each_thread, .seed = task.number});
  TaskResult result{task, {}};
  if (task.kind == ReviewTask::Kind::kRun) {
    search_run(game, search, result);
  } else if (task.kind == ReviewTask::Kind::kEnd) {
    result.moves.emplace_back().before =
        assess(search, game.end(), game.to_move(game.length()), limits_of(task.playouts));
  } else {
    const Game before = game.before(task.number);
    const Move move = game.move(task.number);
    MoveReview& review =
        result.moves.emplace_back(review_move(search, before, move, limits_of(task.playouts)));
    review.loss *= kReview.confirmed_share;
    if (review.loss >= kReview.least_loss_to_explain) {
      review.reason = explain_mistake(before, move, review);
    }
  }
  return result;
}

Reviewer::Reviewer(const ReviewedGame& game, ReviewOptions options)
    : game_(game),
      options_(std::move(options)),
      playouts_(playouts_for(game, options_)),
      likelihoods_(game.length()) {
  const int size = game.end().size();
  review_.end = {.best_line = {kPassVertex},
                 .ownership = std::vector<float>(static_cast<std::size_t>(size) * size)};
  review_.moves.resize(game.length(), {review_.end, review_.end, std::nullopt});
  review_.pupils = !options_.pupils.empty() ? options_.pupils
                   : game.person()          ? std::vector{*game.person()}
                                            : std::vector(kColors.begin(), kColors.end());
}

// `share` of the work is done at its end.
std::vector<ReviewTask> Reviewer::batch(ReviewTask::Kind kind,
                                        const std::vector<std::size_t>& numbers, double share) {
  std::vector<ReviewTask> tasks;
  tasks.reserve(numbers.size() + 1);
  for (const std::size_t number : numbers) {
    tasks.push_back(
        {kind, number, (kind == ReviewTask::Kind::kRun ? 1 : kReview.deepening) * playouts_});
  }
  if (batches_ == 2) {
    tasks.push_back({ReviewTask::Kind::kEnd, game_.length(), kReview.deepening * playouts_});
  }
  step_ = (share - done_) / static_cast<double>(std::max<std::size_t>(tasks.size(), 1));
  return tasks;
}

std::vector<ReviewTask> Reviewer::next_tasks() {
  if (++batches_ == 1) {
    std::vector<std::size_t> firsts;
    for (std::size_t first = 0; first < game_.length(); first += ReviewedGame::kMovesInRun) {
      firsts.push_back(first);
    }
    return batch(ReviewTask::Kind::kRun, firsts, 0.5);
  }
  return batches_ == 2
             ? batch(ReviewTask::Kind::kSuspect, suspects(), 0.94)
             : batch(ReviewTask::Kind::kSuspect, unlisted_costliest(), (done_ + 0.99) / 2);
}

void Reviewer::take(TaskResult result) {
  const std::size_t first = result.task.number;
  if (result.task.kind == ReviewTask::Kind::kEnd) {
    review_.end = result.moves.at(0).before;
  } else {
    for (std::size_t i = 0; i < result.moves.size(); ++i) {
      review_.moves.at(first + i) = std::move(result.moves[i]);
    }
    for (std::size_t i = 0; i < result.likelihoods.size(); ++i) {
      likelihoods_.at(first + i) = result.likelihoods[i];
    }
  }
  if (result.task.kind == ReviewTask::Kind::kSuspect) {
    judge_findability(first);
  } else if (first + result.moves.size() == game_.length()) {
    review_.end = review_.moves.back().after;
  }
  done_ += step_;
}

std::vector<std::size_t> Reviewer::suspects() {
  choose_skills();
  std::vector<std::size_t> numbers;
  for (const Color pupil : review_.pupils) {
    const std::vector<std::size_t> costly = costly_moves(game_, review_.moves, pupil);
    run_tasks(costly.size(), options_.threads,
              [&](std::size_t i) { judge_findability(costly[i]); });
    for (const Mistake& suspect :
         choose_lessons(game_, review_.moves, costly,
                        options_.mistakes_for_each_side + kReview.spare_suspects)) {
      numbers.push_back(suspect.number);
    }
  }
  // The first lessons to come in are then the chief ones.
  std::ranges::stable_sort(numbers, std::greater{},
                           [&](std::size_t number) { return review_.moves[number].loss; });
  return numbers;
}

// Among the moves that have been searched deeply.
std::vector<Mistake> Reviewer::lessons(Color pupil) const {
  std::vector<std::size_t> numbers = costly_moves(game_, review_.moves, pupil);
  std::erase_if(numbers, [&](std::size_t number) { return !review_.moves[number].reason; });
  return choose_lessons(game_, review_.moves, numbers, options_.mistakes_for_each_side);
}

// A deep search may clear the costliest suspects, and leave another move the costliest.
std::vector<std::size_t> Reviewer::unlisted_costliest() const {
  std::vector<std::size_t> numbers;
  for (const Color pupil : review_.pupils) {
    const std::vector<std::size_t> costly = costly_moves(game_, review_.moves, pupil);
    if (!costly.empty() && !review_.moves[costly[0]].after_better &&
        std::ranges::none_of(lessons(pupil), [&](const Mistake& lesson) {
          return std::ranges::count(lesson.repeats, costly[0]) > 0;
        })) {
      numbers.push_back(costly[0]);
    }
  }
  return numbers;
}

Review Reviewer::so_far() const {
  Review review = review_;
  for (const Color pupil : review.pupils) {
    for (Mistake& mistake : lessons(pupil)) {
      mistake.reason = review.moves[mistake.number].reason.value();
      review.mistakes.push_back(std::move(mistake));
    }
  }
  std::ranges::sort(review.mistakes, {}, &Mistake::number);
  return review;
}

Review Reviewer::finished() const {
  Review review = so_far();
  review.ending = reconcile_with_count(game_, review.end);
  for (const Color pupil : review.pupils) {
    review.overviews[index(pupil)] = overview_text(game_, review, pupil);
  }
  return review;
}

void Reviewer::choose_skills() {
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

void Reviewer::judge_findability(std::size_t number) {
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

Review review_game(const ReviewedGame& game, const ReviewOptions& options,
                   const Progress& progress) {
  Reviewer reviewer(game, options);
  std::mutex taking;
  for (std::vector<ReviewTask> tasks; !(tasks = reviewer.next_tasks()).empty();) {
    run_tasks(tasks.size(), options.threads, [&](std::size_t number) {
      TaskResult result = run_review_task(game, tasks[number]);
      const std::lock_guard lock(taking);
      reviewer.take(std::move(result));
      progress(reviewer.share_done());
    });
  }
  Review review = reviewer.finished();
  progress(1);
  return review;
}

}  // namespace tobi
