#include "ai/training/imitation.h"

#include <numeric>

#include "ai/training/proposals.h"
#include "ai/training/replay.h"

namespace tobi {
namespace {

constexpr int kEpochs = 2;
constexpr int kGamesInBatch = 40;
constexpr float kFirstRate = 0.35F;
constexpr float kLastRate = 0.05F;
// Large boards are far more plentiful, and each position costs four times as much.
constexpr float kShareOfLargeBoardMoves = 0.125F;

// Lets each of a group's patterns share one parameter with its shape, whatever is in atari, and one
// with all that capture or escape as it does. `followers` are groups that start from this one.
void share_among_patterns(SoftmaxModel& model, int group, std::initializer_list<int> followers) {
  const PatternClasses& classes = PatternClasses::instance();
  std::map<int, int> parameters;
  const auto parameter_for = [&](int key) {
    const auto [entry, is_new] = parameters.try_emplace(key);
    return is_new ? entry->second = model.add_parameter() : entry->second;
  };
  std::vector<bool> is_done(PatternClasses::kCount);
  for (const Pattern pattern : classes.patterns()) {
    const int number = classes.class_of(pattern);
    if (is_done[number]) {
      continue;
    }
    is_done[number] = true;
    const int tactic = (has_side_in_atari(pattern, Color::kBlack) ? 1 : 0) +
                       (has_side_in_atari(pattern, Color::kWhite) ? 2 : 0);
    for (const int key : {classes.class_of(pattern & kShapeMask), -1 - tactic}) {
      model.share(group + number, parameter_for(key));
      for (const int follower : followers) {
        model.share(follower + number, parameter_for(key));
      }
    }
    for (const int follower : followers) {
      model.share(follower + number, group + number);
    }
  }
}

std::vector<std::size_t> shuffled_numbers(std::size_t count, Random& random) {
  std::vector<std::size_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  for (std::size_t rest = count; rest > 1; --rest) {
    std::swap(numbers[rest - 1], numbers[random.below(rest)]);
  }
  return numbers;
}

}  // namespace

Models::Models() : playout(PlayoutFeatures::kCount), prior(PriorFeatures::kCount) {
  share_among_patterns(playout, PlayoutFeatures::kAnywhere, {PlayoutFeatures::kBesideLastMove});
  share_among_patterns(playout, PlayoutFeatures::kBesideLastMove, {});
  share_among_patterns(prior, PriorFeatures::kPattern, {});
  share_among_patterns(prior, PriorFeatures::kPatternBesideLastMove, {});
}

void imitate(std::span<const Record> records, Models& models) {
  Random random(1);
  Proposals proposals;
  std::size_t games = 0;
  for (int epoch = 0; epoch < kEpochs; ++epoch) {
    for (const std::size_t number : shuffled_numbers(records.size(), random)) {
      const Record& record = records[number];
      for_each_strong_move(record, [&](const auto& position, Point move) {
        if (record.size <= 13 || random.fraction() < kShareOfLargeBoardMoves) {
          list_playout_proposals(position, proposals);
          models.playout.reinforce(proposals, move, 1);
          list_prior_proposals(position, proposals);
          models.prior.reinforce(proposals, move, 1);
        }
      });
      if (++games % kGamesInBatch == 0) {
        const float progress = static_cast<float>(games) / (kEpochs * records.size());
        const float rate = kFirstRate + (kLastRate - kFirstRate) * progress;
        models.playout.step(rate);
        models.prior.step(rate);
      }
    }
  }
}

std::map<int, Prediction> predict(std::span<const Record> records, Models& models) {
  std::map<int, Prediction> predictions;
  Proposals proposals;
  for (const Record& record : records) {
    Prediction& prediction = predictions[record.size];
    for_each_strong_move(record, [&](const auto& position, Point move) {
      ++prediction.moves;
      list_playout_proposals(position, proposals);
      prediction.by_playout += models.playout.judge(proposals, move).is_first_choice ? 1 : 0;
      list_prior_proposals(position, proposals);
      prediction.by_prior += models.prior.judge(proposals, move).is_first_choice ? 1 : 0;
    });
  }
  return predictions;
}

}  // namespace tobi
