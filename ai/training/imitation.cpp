#include "ai/training/imitation.h"

#include <cmath>
#include <numeric>

#include "ai/training/pattern_families.h"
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

std::vector<std::size_t> shuffled_numbers(std::size_t count, Random& random) {
  std::vector<std::size_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  for (std::size_t rest = count; rest > 1; --rest) {
    std::swap(numbers[rest - 1], numbers[random.below(rest)]);
  }
  return numbers;
}

}  // namespace

Models::Models()
    : playout(std::vector<LogWeight>(PlayoutFeatures::kCount)),
      prior(std::vector<LogWeight>(PriorFeatures::kCount)) {
  share_among_playout_patterns(playout);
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
          models.playout.reinforce(proposals, move);
          list_prior_proposals(position, proposals);
          models.prior.reinforce(proposals, move);
        }
      });
      if (++games % kGamesInBatch == 0) {
        const float progress = static_cast<float>(games) / (kEpochs * records.size());
        const float rate = std::lerp(kFirstRate, kLastRate, progress);
        models.playout.step(rate);
        models.prior.step(rate);
      }
    }
  }
}

std::map<int, PredictionRate> predict(std::span<const Record> records, Models& models) {
  std::map<int, PredictionRate> predictions;
  Proposals proposals;
  for (const Record& record : records) {
    PredictionRate& prediction = predictions[record.size];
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
