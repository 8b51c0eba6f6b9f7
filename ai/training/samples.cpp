#include "ai/training/samples.h"

#include <charconv>
#include <cmath>
#include <numeric>
#include <optional>

#include "ai/network/exponential.h"
#include "ai/training/line_of_play.h"
#include "rules/record/sgf_replay.h"

namespace tobi {
namespace {

// Samples are made far more slowly than they are learnt from, so one size class serves all boards.
using Line = LineOfPlay<kMaxBoardSize>;

// Positions that are set up have no last moves, and the network must cope with them.
constexpr float kChanceToForget = 0.02F;
constexpr float kChanceToPass = 0.01F;
constexpr float kChanceOfAnyMove = 0.02F;
constexpr float kChanceOfCarelessMove = 0.1F;
// Once nothing is in doubt.
constexpr float kChanceToStop = 0.12F;

// Only the ranked games call their seats "person" or "program". The others are professionals'.
std::optional<Skill> skill_of(const SgfTree& tree, Color color) {
  const std::string_view seat = tree.info(color == Color::kBlack ? "PB" : "PW");
  const std::string_view rank = tree.info(color == Color::kBlack ? "BR" : "WR");
  if (seat != "person" && seat != "program") {
    return kProfessionalSkill;
  }
  int number = 0;
  const char* end = rank.data() + rank.size();
  const char* unit = std::from_chars(rank.data(), end, number).ptr;
  if (seat == "program" || unit == end || number < 1) {
    return std::nullopt;
  }
  // Their kyu numbers run backwards: "29k" is the strongest. docs/training.md has the evidence.
  return *unit == 'k' ? skill_of_kyu(std::max(1, 30 - number)) : kDanSkill;
}

// The position before a move, or nothing if the way there is not legal and in turn.
std::optional<Line> line_before(const Game& game, std::size_t number) {
  std::array<PointSet, 2> stones;
  for (const Move& stone : game.set_up_stones()) {
    stones[index(stone.color)].set(GameGrid::point(stone.vertex));
  }
  Line line({game.size(), stones[0], stones[1]},
            game.moves().empty() ? game.to_move() : game.moves().front().color);
  for (const Move& move : std::span(game.moves()).first(number)) {
    const Point point = GameGrid::point(move.vertex);
    if (move.color != line.to_move() ||
        (point != kPass && !line.board().is_legal(point, move.color))) {
      return std::nullopt;
    }
    line.play(point);
  }
  return line;
}

std::int32_t played_at(const Game& game, std::size_t number, Color mover) {
  const bool is_stone = number < game.moves().size() && game.moves()[number].color == mover &&
                        !game.moves()[number].vertex.is_pass();
  return is_stone ? game.moves()[number].vertex.index(game.size()) : -1;
}

bool is_legal(const NetworkInputs& inputs, int place) {
  return (inputs.planes[place] >> Plane::kLegal & 1U) != 0;
}

Point draw_move(const NetworkInputs& inputs, const NetworkOutputs& outputs, Random& random) {
  const float whim = random.fraction();
  const float care = whim < kChanceOfAnyMove ? 0 : whim < kChanceOfCarelessMove ? 0.5F : 1;
  Point chosen = kPass;
  float total = 0;
  for (int place = 0; place < inputs.size * inputs.size; ++place) {
    if (is_legal(inputs, place)) {
      const float weight = exponential(care * outputs.policy[place]);
      total += weight;
      if (random.fraction() * total <= weight) {
        chosen = GameGrid::point({place % inputs.size, place / inputs.size});
      }
    }
  }
  return random.fraction() < kChanceToPass ? kPass : chosen;
}

}  // namespace

std::vector<TrainingSample> sample_played_moves(const SgfTree& tree, int count, Random& random) {
  const Game game = replay_sgf(tree);
  std::vector<TrainingSample> samples;
  for (int tries = 0; tries < count && !game.moves().empty(); ++tries) {
    const std::size_t number = random.below(game.moves().size());
    const Color mover = game.moves()[number].color;
    const std::optional<Skill> skill = skill_of(tree, mover);
    const std::int32_t move = played_at(game, number, mover);
    const std::optional<Line> line = skill && move >= 0 ? line_before(game, number) : std::nullopt;
    if (line && line->to_move() == mover) {
      const NetworkInputs inputs = line->inputs();
      if (is_legal(inputs, move)) {
        samples.push_back({.move = move,
                           .reply = played_at(game, number + 1, opponent(mover)),
                           .skill = *skill,
                           .inputs = inputs});
      }
    }
  }
  return samples;
}

std::vector<TrainingSample> sample_explored_positions(const SgfTree& tree,
                                                      const Exploration& exploration,
                                                      Evaluator& evaluator, Random& random) {
  const Game game = replay_sgf(tree);
  const float share = std::lerp(exploration.earliest, exploration.latest, random.fraction());
  std::optional<Line> line =
      line_before(game, static_cast<std::size_t>(share * static_cast<float>(game.moves().size())));
  std::vector<TrainingSample> samples;
  NetworkOutputs outputs{};
  const std::span ownership = std::span(outputs.ownership).first(game.size() * game.size());
  const auto is_settled = [](float owner) { return std::abs(owner) > 0.8F; };
  for (auto gap = random.below(exploration.longest_gap);
       line && std::ssize(samples) < exploration.samples; --gap) {
    if (gap == 0 && random.fraction() < kChanceToForget) {
      line->forget_moves();
    }
    const NetworkInputs inputs = line->inputs();
    evaluator.evaluate(inputs, kTopSkill, outputs);
    if (gap == 0) {
      samples.push_back({.lead = std::accumulate(ownership.begin(), ownership.end(), 0.0F),
                         .inputs = inputs,
                         .teacher_planes = line->teacher_inputs()});
      gap = 1 + random.below(exploration.longest_gap);
    }
    if (std::all_of(ownership.begin(), ownership.end(), is_settled) &&
        random.fraction() < kChanceToStop) {
      break;
    }
    line->play(draw_move(inputs, outputs, random));
  }
  return samples;
}

}  // namespace tobi
