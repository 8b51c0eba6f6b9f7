#pragma once

#include "engine/core/review/review.h"

// A review in parts, so that threads or a page's workers can share it. Who runs which task does not
// change the result.

namespace tobi {

struct ReviewTask {
  enum class Kind : std::uint8_t {
    kRun,      // A quick search of each move in a run, within which the tree is reused.
    kSuspect,  // A deep search of one move, and its reason.
    kEnd,
  };

  Kind kind = Kind::kRun;
  std::size_t number = 0;  // Of the first move.
  std::int64_t playouts = 0;
};

struct TaskResult {
  ReviewTask task;
  std::vector<MoveReview> moves;  // For the end: one, whose `before` is that position.
  std::vector<std::optional<SkillLikelihoods>> likelihoods{};
};

TaskResult run_review_task(const ReviewedGame& game, const ReviewTask& task);

// Hands out the tasks, and puts their results together.
class Reviewer {
 public:
  // The game must outlive this.
  Reviewer(const ReviewedGame& game, ReviewOptions options);

  // The next batch, once all results of the last have been taken. None means that it is done.
  std::vector<ReviewTask> next_tasks();
  void take(TaskResult result);
  // It rises with each result, and stays below 1.
  double share_done() const { return done_; }

  // With the lessons that are known. Moves that have not been searched yet lose nothing.
  Review so_far() const;
  Review finished() const;

 private:
  std::vector<ReviewTask> batch(ReviewTask::Kind kind, const std::vector<std::size_t>& numbers,
                                double share);
  std::vector<std::size_t> suspects();
  std::vector<Mistake> lessons(Color pupil) const;
  std::vector<std::size_t> unlisted_costliest() const;
  void choose_skills();
  void judge_findability(std::size_t number);

  const ReviewedGame& game_;
  ReviewOptions options_;
  std::int64_t playouts_;
  std::vector<std::optional<SkillLikelihoods>> likelihoods_;  // By move.
  Review review_;
  int batches_ = 0;
  double done_ = 0;
  double step_ = 0;
};

}  // namespace tobi
