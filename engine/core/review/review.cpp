#include "engine/core/review/review.h"

#include <algorithm>
#include <mutex>

#include "ai/prediction.h"
#include "ai/threads.h"
#include "engine/core/review/lessons.h"
#include "engine/core/review/parameters.h"
#include "engine/core/review/reasons.h"
#include "engine/core/review/skill.h"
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

class Reviewer {
 public:
  Reviewer(const ReviewedGame& game, const ReviewOptions& options, const Progress& progress)
      : game_(game), options_(options), progress_(progress), likelihoods_(game.length()) {
    const int area = game.end().size() * game.end().size();
    playouts_ = options.playouts.value_or(
        std::max(kReview.default_playouts, kReview.default_playouts_times_points / area));
    review_.moves.resize(game.length());
  }

  Review run() {
    // Each stage names the share of the work that is done at its end.
    run_stage(0.55, (game_.length() + kMovesInRun - 1) / kMovesInRun,
              [&](std::size_t run) { search_run(run * kMovesInRun); });
    choose_skills();
    std::vector<std::size_t> numbers = costly_moves(review_.moves);
    run_stage(0.56, numbers.size(), [&](std::size_t i) { judge_findability(numbers[i]); });

    const auto most = static_cast<std::size_t>(options_.mistakes_for_each_side);
    numbers.clear();
    for (const Mistake& suspect : choose_lessons(game_, review_.moves, costly_moves(review_.moves),
                                                 most + kReview.spare_suspects)) {
      numbers.push_back(suspect.number);
    }
    run_stage(0.9, numbers.size(), [&](std::size_t i) { search_deeply(numbers[i]); });

    std::vector<Mistake>& mistakes = review_.mistakes;
    mistakes = choose_lessons(game_, review_.moves, numbers, most);
    run_stage(0.99, mistakes.size(), [&](std::size_t i) {
      const std::size_t number = mistakes[i].number;
      mistakes[i].reason = explain_mistake(game_, number, review_.moves[number]);
    });

    Search search = search_for(game_.length());
    review_.end =
        assess(search, game_.end(), game_.to_move(game_.length()), kReview.deepening * playouts_);
    review_.ending = reconcile_with_count(game_, review_.end);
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
                          : assess(search, game, move.color, playouts_);
      game.play(move);
      review.after = assess(search, game, opponent(move.color), playouts_);
      last_assessed = {game.board().hash(), opponent(move.color)};
      review.loss = loss_of(number, review.before);
    }
  }

  void search_deeply(std::size_t number) {
    Search search = search_for(number);
    const Move move = game_.move(number);
    MoveReview& review = review_.moves[number];
    const std::int64_t playouts = kReview.deepening * playouts_;
    Game game = game_.before(number);
    review.before = assess(search, game, move.color, playouts);
    game.play({move.color, review.better()});
    // Most of this tree is there already.
    review.after_better = assess(search, game, opponent(move.color), playouts / 2);
    game.undo();
    game.play(move);
    review.after = assess(search, game, opponent(move.color), playouts);
    review.before.best_line.resize(1);
    for (const Vertex reply : review.after_better->best_line) {
      review.before.best_line.push_back(reply);
    }
    // Suspects are chosen for their large losses, which are thus more often too high than too low.
    review.loss = std::min(loss_of(number, review.before), loss_of(number, *review.after_better));
    judge_findability(number);
  }

  double loss_of(std::size_t number, const Assessment& best) const {
    const Move move = game_.move(number);
    const MoveReview& review = review_.moves[number];
    return review.better() == move.vertex
               ? 0
               : std::max(sign(move.color) * (best.lead - review.after.lead), 0.0);
  }

  void choose_skills() {
    for (const Color color : kColors) {
      std::vector<SkillLikelihoods> own;
      for (std::size_t number = 0; number < game_.length(); ++number) {
        if (game_.move(number).color == color && likelihoods_[number]) {
          own.push_back(*likelihoods_[number]);
        }
      }
      const std::optional<int> estimate = estimate_skill(own);
      review_.estimated_skills[index(color)] = estimate;
      constexpr int kClubPlayer = 20;
      skills_[index(color)] = options_.skill.value_or(
          parse_skill(game_.rank(color)).value_or(estimate.value_or(kClubPlayer)));
    }
  }

  void judge_findability(std::size_t number) {
    const Color color = game_.move(number).color;
    const int skill = std::min(skills_[index(color)] + kReview.ranks_to_aspire, kProfessionalSkill);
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
  std::array<int, 2> skills_{};
  std::int64_t playouts_;
  Review review_;
  double done_ = 0;
};

}  // namespace

Assessment assess(Search& search, const Game& game, Color color, std::int64_t playouts) {
  constexpr int kDeepestLine = 9;
  SearchRequest request;
  request.color = color;
  request.limits.playouts = playouts;
  request.longest_variation = kDeepestLine;
  SearchResult result = search.run(game, request);
  for (float& owner : result.ownership) {
    owner *= static_cast<float>(sign(color));
  }
  return {sign(color) * result.score_lead,
          color == Color::kBlack ? result.win_rate : 1 - result.win_rate,
          trusted_line(result.candidates.front()), result.ownership,
          good_moves_of(result, game.size())};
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
