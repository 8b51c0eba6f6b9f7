#include "engine/review/review.h"

#include <algorithm>
#include <future>
#include <mutex>
#include <numeric>

#include "engine/review/reasons.h"

namespace tobi {
namespace {

constexpr std::int64_t kDefaultPlayouts = 120;
// Small boards are quick, and each move on them matters more.
constexpr std::int64_t kDefaultPlayoutsTimesPoints = 32'000;
constexpr int kDeepening = 5;
// Less than this is within the search's own error.
constexpr double kLeastMistake = 2;
// Moves are handed to threads in runs, within which the tree is reused.
constexpr std::size_t kMovesInRun = ReviewedGame::kMovesInRun;
constexpr int kMegabytesForEachThread = 64;

Assessment assess(Search& search, const Game& game, Color color, std::int64_t playouts) {
  SearchRequest request;
  request.color = color;
  request.limits.playouts = playouts;
  SearchResult result = search.run(game, request);
  for (float& owner : result.ownership) {
    owner *= static_cast<float>(sign(color));
  }
  return {sign(color) * result.score_lead,
          color == Color::kBlack ? result.win_rate : 1 - result.win_rate,
          result.candidates.front().variation, std::move(result.ownership)};
}

class Reviewer {
 public:
  Reviewer(const ReviewedGame& game, const Settings& settings, const Progress& progress)
      : game_(game), settings_(settings), progress_(progress) {
    const int area = game.end().size() * game.end().size();
    playouts_ =
        settings.playouts.value_or(std::max(kDefaultPlayouts, kDefaultPlayoutsTimesPoints / area));
    review_.moves.resize(game.length());
  }

  Review run(std::size_t mistakes_for_each_side) {
    const std::size_t suspects_for_each_side = mistakes_for_each_side + 2;
    work_ = game_.length() + 2 * kDeepening * std::min(2 * suspects_for_each_side, game_.length());
    in_parallel((game_.length() + kMovesInRun - 1) / kMovesInRun, [&](std::size_t run) {
      search_moves(run * kMovesInRun, std::min((run + 1) * kMovesInRun, game_.length()), 1);
    });
    std::vector<std::size_t> all(game_.length());
    std::iota(all.begin(), all.end(), 0);
    for (const Color color : kColors) {
      const std::vector<std::size_t> own = costliest(all, color, suspects_for_each_side);
      in_parallel(own.size(), [&](std::size_t i) { search_moves(own[i], own[i] + 1, kDeepening); });
      for (const std::size_t number : costliest(own, color, mistakes_for_each_side)) {
        review_.mistakes[index(color)].push_back(
            {number, explain_mistake(game_, number, review_.moves[number])});
      }
    }
    progress_(1);
    return std::move(review_);
  }

 private:
  template <typename Task>
  void in_parallel(std::size_t tasks, Task task) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> threads(std::min<std::size_t>(settings_.search.threads, tasks));
    for (std::future<void>& thread : threads) {
      thread = std::async(std::launch::async, [&] {
        for (std::size_t i = next++; i < tasks; i = next++) {
          task(i);
        }
      });
    }
    for (std::future<void>& thread : threads) {
      thread.get();
    }
  }

  // With a search of their own, so that the number of threads does not change the result.
  void search_moves(std::size_t first, std::size_t end, int effort) {
    Search search({.threads = 1, .memory_mb = kMegabytesForEachThread, .seed = first});
    std::optional<std::pair<std::uint64_t, Color>> last_assessed;
    SgfReplay replay = game_.replay_from(first);
    for (std::size_t number = first; number < end; ++number, replay.advance()) {
      const Move move = game_.move(number);
      MoveReview& review = review_.moves[number];
      Game game = replay.game();
      review.before = last_assessed == std::pair(game.board().hash(), move.color)
                          ? review_.moves[number - 1].after
                          : assess(search, game, move.color, effort * playouts_);
      game.play(move);
      review.after = assess(search, game, opponent(move.color), effort * playouts_);
      last_assessed = {game.board().hash(), opponent(move.color)};
      const double loss = sign(move.color) * (review.before.lead - review.after.lead);
      review.loss = review.before.best_line.front() == move.vertex ? 0 : std::max(loss, 0.0);
      const std::lock_guard lock(progress_mutex_);
      done_ += effort == 1 ? 1 : 2 * effort;
      progress_(static_cast<double>(done_) / static_cast<double>(work_));
    }
  }

  std::vector<std::size_t> costliest(std::vector<std::size_t> numbers, Color color,
                                     std::size_t most) const {
    const auto loss = [&](std::size_t number) { return review_.moves[number].loss; };
    std::erase_if(numbers, [&](std::size_t number) {
      return game_.move(number).color != color || loss(number) < kLeastMistake;
    });
    std::stable_sort(numbers.begin(), numbers.end(),
                     [&](std::size_t a, std::size_t b) { return loss(a) > loss(b); });
    numbers.resize(std::min(numbers.size(), most));
    return numbers;
  }

  const ReviewedGame& game_;
  const Settings& settings_;
  const Progress& progress_;
  std::int64_t playouts_;
  Review review_;
  std::mutex progress_mutex_;
  std::size_t work_ = 0;
  std::size_t done_ = 0;
};

}  // namespace

Review review_game(const ReviewedGame& game, const Settings& settings, int mistakes_for_each_side,
                   const Progress& progress) {
  return Reviewer(game, settings, progress).run(mistakes_for_each_side);
}

}  // namespace tobi
