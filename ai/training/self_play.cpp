#include "ai/training/self_play.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "ai/training/weighted_choice.h"
#include "rules/handicap.h"

namespace tobi {
namespace {

enum class Start : std::uint8_t {
  kProfessionalGame,
  kAmateurGame,
  kEndgame,
  kEmptyBoard,
  kHandicap,
  kCarelessGame,
  kRandomBoard,
};

constexpr float kFairKomi = 6;
constexpr float kPointsPerHandicapStone = 13;
constexpr float kChanceOfNeedlessPass = 0.006F;
constexpr float kRandomMovesPerMistake = 0.12F;

int short_game_length(int size) {
  return size + 4;
}

// Each start has a share of the positions, so its chance is that share over its usual length.
Start draw_start(int size, Random& random) {
  const auto whole = 0.8F * static_cast<float>(size * size);
  const auto part = static_cast<float>(short_game_length(size));
  // Records fit the other sizes only once they are cut down.
  const float recorded = size == 19 ? 1 : size == 9 ? 0.55F : 0.4F;
  const std::array chances{
      size > 9 ? 36 * recorded / part : 0,  // kProfessionalGame
      26 * recorded / part,                 // kAmateurGame
      6 / (0.3F * whole),                   // kEndgame
      (size == 19 ? 18 : 40) / whole,       // kEmptyBoard
      size >= 7 ? 6 / (0.5F * whole) : 0,   // kHandicap
      5 / whole,                            // kCarelessGame
      3 / (2 * part),                       // kRandomBoard
  };
  return static_cast<Start>(weighted_choice(chances, random));
}

std::vector<Move> moves_on_smaller_board(const std::vector<Move>& moves, int from_size,
                                         int to_size) {
  std::vector<Move> kept;
  for (const Move move : moves) {
    if (const std::optional<Vertex> vertex = on_smaller_board(move.vertex, from_size, to_size)) {
      kept.push_back({move.color, *vertex});
    }
  }
  return kept;
}

}  // namespace

std::optional<Vertex> on_smaller_board(Vertex vertex, int from_size, int to_size) {
  if (vertex.is_pass()) {
    return vertex;
  }
  const int middle = to_size / 2;
  const int cut = std::max(from_size - to_size, 0);
  const auto is_cut = [&](int line) { return line >= middle && line < middle + cut; };
  const auto moved = [&](int line) { return line < middle ? line : line - cut; };
  if (is_cut(vertex.x) || is_cut(vertex.y)) {
    return std::nullopt;
  }
  return Vertex{moved(vertex.x), moved(vertex.y)};
}

SelfPlay::SelfPlay(const GameCollections& records, int size, std::uint64_t seed)
    : records_(&records), random_(seed), position_(size) {
  start_game();
}

TrainingSample SelfPlay::sample() {
  maybe_forget_history(position_, random_);
  TrainingSample sample = sample_for_teacher(position_, counts_territory_, close_komi());
  sample.temperature = random_.fraction() < mistake_rate_ ? 2 * temperature_ : temperature_;
  return sample;
}

void SelfPlay::advance(Vertex choice, float margin) {
  if (!position_.is_legal({position_.to_move(), choice})) {
    throw std::runtime_error("the teacher's move is illegal");
  }
  black_margin_ = static_cast<float>(sign(position_.to_move())) * margin;
  if (recorded_moves_.empty()) {
    position_.play({position_.to_move(), with_mistakes(choice)});
  } else {
    follow_record();
  }
  // Only passes that the teacher agrees with end the game.
  passes_ = choice.is_pass() && position_.history()[0] == kPass ? passes_ + 1 : 0;
  if (--moves_left_ <= 0 || passes_ == 2) {
    start_game();
  }
}

void SelfPlay::start_game() {
  const int points = size() * size();
  position_ = TrainingPosition(size());
  recorded_moves_.clear();
  moves_left_ = 3 * points / 2 + 10;
  passes_ = 0;
  counts_territory_ = random_.below(2) == 0;
  black_margin_ = kFairKomi;
  temperature_ = 0.75F + 0.4F * random_.fraction();
  mistake_rate_ = 0.2F * random_.fraction();
  const GameCollection& amateur = records_->ranked(size());
  switch (draw_start(size(), random_)) {
    case Start::kProfessionalGame:
      start_in_record(records_->professional, 0, 0.25F);
      moves_left_ = short_game_length(size());
      break;
    case Start::kAmateurGame:
      start_in_record(amateur, 0, 0.5F);
      moves_left_ = short_game_length(size());
      break;
    case Start::kEndgame:
      start_in_record(size() > 9 && random_.below(2) == 0 ? records_->professional : amateur, 0.9F,
                      1);
      moves_left_ = points;
      break;
    case Start::kEmptyBoard:
      play_random_moves(random_.below(2) == 0 ? 0 : random_.below(4), 0);
      break;
    case Start::kHandicap:
      start_with_handicap();
      moves_left_ = 2 * points / 5;
      break;
    case Start::kCarelessGame:
      temperature_ += 0.5F;
      mistake_rate_ += 0.2F;
      break;
    case Start::kRandomBoard:  // Moves in clusters make large capturing races.
      play_random_moves(random_.below(points), 0.875F);
      moves_left_ = 2 * short_game_length(size());
      break;
  }
}

// `earliest` is a share of the record's length.
void SelfPlay::start_in_record(const GameCollection& collection, float earliest,
                               float chance_to_follow) {
  const RecordedGame game = collection.draw(random_);
  for (const Move stone : moves_on_smaller_board(game.set_up, game.size, size())) {
    if (position_.is_legal(stone)) {
      position_.set_up(stone);
    }
  }
  recorded_moves_ = moves_on_smaller_board(game.moves, game.size, size());
  std::ranges::reverse(recorded_moves_);
  const float share = std::lerp(earliest, 1.0F, random_.fraction());
  for (auto n = static_cast<int>(share * static_cast<float>(recorded_moves_.size())); n > 0; --n) {
    follow_record();
  }
  if (random_.fraction() >= chance_to_follow) {
    recorded_moves_.clear();
  }
}

void SelfPlay::start_with_handicap() {
  const int stones = 2 + static_cast<int>(random_.below(size() >= 13 ? 8 : 3));
  for (const Vertex vertex : free_handicap(size(), stones)) {
    position_.set_up({Color::kBlack, vertex});
  }
  black_margin_ = kPointsPerHandicapStone * static_cast<float>(stones) - kFairKomi;
}

void SelfPlay::play_random_moves(int count, float chance_of_near) {
  for (; count > 0; --count) {
    position_.play({position_.to_move(), random_move(random_.fraction() < chance_of_near)});
  }
}

// Cutting a board down makes some moves illegal.
void SelfPlay::follow_record() {
  if (position_.is_legal(recorded_moves_.back())) {
    position_.play(recorded_moves_.back());
  }
  recorded_moves_.pop_back();
}

Vertex SelfPlay::with_mistakes(Vertex choice) {
  if (random_.fraction() < kRandomMovesPerMistake * mistake_rate_) {
    return random_move(random_.below(2) == 0);
  }
  return random_.fraction() < kChanceOfNeedlessPass ? kPassVertex : choice;
}

Vertex SelfPlay::random_move(bool is_near_last) {
  const TrainingBoard& board = position_.board();
  TrainingPoints candidates = board.empty();
  if (const Point last = position_.history()[0]; is_near_last && last >= 0) {
    const TrainingPoints sides = TrainingPoints::of(last).adjacent() & board.on_board();
    candidates &= sides | sides.adjacent();
  }
  std::vector<Point> legal;
  candidates.for_each([&](Point point) {
    if (board.is_legal(point, position_.to_move())) {
      legal.push_back(point);
    }
  });
  return legal.empty() ? kPassVertex : TrainingGrid::vertex(legal[random_.below(legal.size())]);
}

// Mostly near the fair komi, but sometimes far off, so that the network learns how sure a lead is.
float SelfPlay::close_komi() {
  constexpr std::array kChances{0.72F, 0.24F, 0.04F};
  constexpr std::array kDeviationsPerLine{0.11F, 0.35F, 1.0F};
  const auto lines = static_cast<float>(size());
  const float deviation = lines * kDeviationsPerLine[weighted_choice(kChances, random_)];
  float nearly_normal = -3;
  for (int i = 0; i < 3; ++i) {
    nearly_normal += 2 * random_.fraction();
  }
  const float fair = -static_cast<float>(sign(position_.to_move())) * black_margin_;
  const float limit = lines * lines / 4 + 12;
  return std::floor(std::clamp(fair + deviation * nearly_normal, -limit, limit)) + 0.5F;
}

}  // namespace tobi
