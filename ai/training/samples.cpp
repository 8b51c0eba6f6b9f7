#include "ai/training/samples.h"

#include <stdexcept>

namespace tobi {
namespace {

constexpr float kChanceToForgetHistory = 0.03F;
constexpr float kProfessionalShare = 1.0F / 12;
// Neighbouring positions teach nearly the same, but reading a game for just one would be slow.
constexpr float kShareOfMoves = 0.125F;
constexpr int kMostFruitlessGames = 1000;

std::vector<TrainingSample> sample_some_moves(const RecordedGame& game, Random& random) {
  TrainingPosition position(game.size);
  for (const Move stone : game.set_up) {
    position.set_up(stone);
  }
  std::vector<TrainingSample> samples;
  for (const Move move : game.moves) {
    if (!position.is_legal(move)) {
      break;
    }
    const std::optional<int> skill = game.skills[index(move.color)];
    if (skill && move.color == position.to_move() && !move.vertex.is_pass() &&
        random.fraction() < kShareOfMoves) {
      maybe_forget_history(position, random);
      samples.push_back(
          {.inputs = position.inputs(), .mode = *skill, .move = move.vertex.index(game.size)});
    }
    position.play(move);
  }
  return samples;
}

}  // namespace

TrainingSample sample_for_teacher(const TrainingPosition& position, bool counts_territory,
                                  float komi) {
  return {.inputs = position.inputs(),
          .mode = counts_territory ? 1 : 0,
          .teacher = describe_for_teacher(position, counts_territory, komi),
          .komi = komi};
}

TrainingSample sample_last_position(const Game& game) {
  if (game.size() > kLargestTrainingSize) {
    throw std::runtime_error("the board is larger than 19x19");
  }
  TrainingPosition position(game.size());
  int black_surplus = 0;
  for (const Move stone : game.set_up_stones()) {
    position.set_up(stone);
    black_surplus += sign(stone.color);
  }
  for (const Move move : game.moves()) {
    if (!position.is_legal(move)) {
      throw std::runtime_error("the move at " + to_string(move.vertex) + " is illegal");
    }
    position.play(move);
    black_surplus += move.vertex.is_pass() ? 0 : sign(move.color);
  }
  // Territory counting is area counting in which each stone placed costs a point.
  const bool counts_territory = game.rules().counting == Counting::kTerritory;
  const double white_komi = game.white_bonus() + (counts_territory ? black_surplus : 0);
  return sample_for_teacher(position, counts_territory,
                            static_cast<float>(-sign(position.to_move()) * white_komi));
}

std::vector<TrainingSample> sample_human_moves(const GameCollections& games, int size, int count,
                                               Random& random) {
  std::vector<TrainingSample> samples;
  for (int fruitless = 0; std::ssize(samples) < count;) {
    if (++fruitless > kMostFruitlessGames) {
      throw std::runtime_error("the games hold no moves on a board of " + std::to_string(size));
    }
    const bool is_professional = size > 9 && random.fraction() < kProfessionalShare;
    const RecordedGame game =
        (is_professional ? games.professional : games.ranked(size)).draw(random);
    if (game.size == size) {
      for (const TrainingSample& sample : sample_some_moves(game, random)) {
        samples.push_back(sample);
        fruitless = 0;
      }
    }
  }
  // Cutting off the end would favour openings.
  while (std::ssize(samples) > count) {
    samples[random.below(samples.size())] = samples.back();
    samples.pop_back();
  }
  return samples;
}

void maybe_forget_history(TrainingPosition& position, Random& random) {
  if (random.fraction() < kChanceToForgetHistory) {
    position.forget_history();
  }
}

}  // namespace tobi
