#include "ai/network/network.h"

#include <bit>
#include <fstream>
#include <span>

#include "ai/network/cached_evaluator.h"
#include "ai/network/exponential.h"
#include "rules/record/sgf_file.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

PointSet marked(const Game& game, Color to_move, int plane) {
  NetworkInputs inputs;
  describe_position(game.board(), to_move, recent_moves<kMaxBoardSize>(game, to_move), inputs);
  PointSet result;
  game.board().on_board().for_each([&](Point point) {
    if ((inputs.planes[GameGrid::vertex(point).index(game.size())] >> plane & 1U) != 0) {
      result.set(point);
    }
  });
  return result;
}

NetworkInputs random_inputs(int size, Random& random) {
  NetworkInputs inputs{.width = size, .height = size};
  std::generate(inputs.planes.begin(), inputs.planes.end(), [&] { return random.next(); });
  for (Partition* partition : {&inputs.chains, &inputs.groups}) {
    partition->parts = partition == &inputs.chains ? size * size : 1;
    std::generate(partition->part.begin(), partition->part.end(),
                  [&] { return random.below(partition->parts); });
  }
  return inputs;
}

std::uint64_t checksum_of(const NetworkOutput& output, int size) {
  const auto bits = [](float value) { return std::bit_cast<std::uint32_t>(value); };
  const Outlook& outlook = output.outlook;
  std::uint64_t sum = mixed(bits(output.pass_logit), bits(outlook.margin), bits(outlook.shift),
                            bits(outlook.spread), bits(outlook.parity), bits(outlook.error));
  for (int point = 0; point < size * size; ++point) {
    sum = mixed(sum, bits(output.policy[point]), bits(output.ownership[point]));
  }
  return sum;
}

void read_inputs(std::istream& file, NetworkInputs& inputs) {
  const int points = inputs.width * inputs.width;
  for (int point = 0; point < points; ++point) {
    file >> inputs.planes[point];
  }
  for (Partition* partition : {&inputs.chains, &inputs.groups}) {
    partition->parts = 0;
    for (int point = 0; point < points; ++point) {
      file >> partition->part[point];
      partition->parts = std::max(partition->parts, partition->part[point] + 1);
    }
  }
}

// The mean distance from the next numbers in the file.
float distance_from(std::istream& file, std::span<const float> values) {
  float sum = 0;
  for (const float value : values) {
    float expected = 0;
    file >> expected;
    sum += std::abs(value - expected);
  }
  return sum / static_cast<float>(values.size());
}

// The points that share a part with this one.
PointSet part_of(const Partition& partition, std::string_view name, int size) {
  PointSet result;
  for (const Vertex vertex : to_vertices(PointSet::square(size))) {
    if (partition.part[vertex.index(size)] == partition.part[at(name).index(size)]) {
      result.set(GameGrid::point(vertex));
    }
  }
  return result;
}

}  // namespace

TEST_CASE("The network is told of liberties, captures, ko and the last moves") {
  Game game = game_from_diagram(R"(
    X O . . . . .
    . . . . . . .
    . . . . . . .
    . . X O . . .
    . X O . O . .
    . . X O . X X
    . . . . . X .)");
  play(game, "W G7, B D3");
  const auto plane = [&](int number) { return marked(game, Color::kWhite, number); };
  CHECK(plane(Plane::kOnBoard) == game.board().on_board());
  CHECK(plane(Plane::kEnemyStone) == points("A7 D3"));
  CHECK(plane(Plane::kOwnStone + 1) == points("B7 G7 D4 D2"));
  CHECK(plane(Plane::kOwnStone + 2) == points("E3"));
  CHECK(plane(Plane::kChainSize) == points("F1 F2 G2"));
  CHECK(plane(Plane::kKo) == points("C3"));
  CHECK(plane(Plane::kLegal) == game.board().empty() - points("C3 G1"));
  CHECK(plane(Plane::kCaptures) == points("A6 C3"));
  CHECK(plane(Plane::kOwnLibertiesAfter) == points("C3"));
  CHECK(plane(Plane::kEnemyEnclosure) == points("C3 G1"));
  CHECK(plane(Plane::kRecentMove) == points("D3"));
  CHECK(plane(Plane::kRecentMove + 1) == points("G7"));
  CHECK(marked(game, Color::kBlack, Plane::kRecentMove).none());
}

TEST_CASE("The network is told of chains and groups") {
  const Game game = game_from_diagram(R"(
    . . . . .
    . . . . .
    X . X . .
    X . . O .
    . X . O .)");
  NetworkInputs inputs;
  describe_position(game.board(), Color::kBlack, kNoRecentMoves, inputs);
  CHECK(inputs.chains.parts == 6);
  CHECK(part_of(inputs.chains, "A2", 5) == points("A2 A3"));
  CHECK(part_of(inputs.chains, "B2", 5) == game.board().empty() - points("A1"));
  CHECK(part_of(inputs.groups, "A2", 5) == points("A1 B1 A2 B2 A3 B3 C3 A4 C4"));
  CHECK(part_of(inputs.groups, "D1", 5) == points("D1 D2 E1 E2"));
  CHECK(part_of(inputs.groups, "C1", 5) == points("C1 C2"));
}

TEST_CASE("Every kernel gives the same bits, on every CPU") {
  for (const VectorPath path : supported_vector_paths()) {
    Random random(1);
    Evaluator evaluator(path);
    NetworkOutput output{};
    std::uint64_t checksum = 0;
    // Random planes drive activations to their limit, where sums could overflow.
    for (const int size : {25, 1, 2, 3, 7, 9, 19, 20}) {
      evaluator.evaluate(NetworkMode::strong(Counting::kArea), random_inputs(size, random),
                         size % kSymmetries, output);
      checksum = mixed(checksum, checksum_of(output, size));
    }
    CAPTURE(to_string(path));
    CHECK(checksum == 0xcab5150c1c77e96aU);  // New weights change it.
  }
}

TEST_CASE("Every kernel follows the trainer's floats") {
  for (const VectorPath path : supported_vector_paths()) {
    std::ifstream file(TOBI_SOURCE_DIR "/tests/ai/network/trainer_outputs.txt");
    // One evaluator for all sizes, as stale activations must not leak from one to the next.
    Evaluator evaluator(path);
    NetworkInputs inputs;
    NetworkOutput output{};
    std::string name;
    int cases = 0;
    for (float mode = 0; file >> name >> inputs.width >> mode; ++cases) {
      inputs.height = inputs.width;
      read_inputs(file, inputs);
      const Counting counting = mode == 0 ? Counting::kArea : Counting::kTerritory;
      evaluator.evaluate(name == "human" ? NetworkMode::human(mode) : NetworkMode::strong(counting),
                         inputs, 0, output);
      CAPTURE(to_string(path), name, inputs.width, mode);
      // The engine's integers tip some activations the other way, and those tip more in each layer.
      const auto points = static_cast<std::size_t>(inputs.width) * inputs.width;
      CHECK(distance_from(file, {output.policy.data(), points}) < 0.12);
      CHECK(distance_from(file, {output.ownership.data(), points}) < 0.01);
      const Outlook& outlook = output.outlook;
      for (const float value : {output.pass_logit, outlook.margin, outlook.shift, outlook.spread,
                                outlook.parity, outlook.error}) {
        CHECK(distance_from(file, {&value, 1}) < (name == "human" ? 2 : 0.6));
      }
    }
    CHECK(cases == 6);
  }
}

TEST_CASE("The network sees whose the territories are, and the dead stone, however it is turned") {
  const Game game = game_from_diagram(kTwoTerritories);
  Evaluator evaluator;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Color color = kColors[symmetry % 2];
    const NetworkOutput output =
        evaluator.evaluate(NetworkMode::strong(Counting::kArea), game, color, symmetry);
    CHECK(sign(color) * output.ownership[at("A5").index(9)] > 0.9);
    CHECK(sign(color) * output.ownership[at("J5").index(9)] < -0.9);
    CHECK(sign(color) * output.outlook.margin == Approx(9).margin(1.5));
  }
}

TEST_CASE("The network makes sense of boards larger than any that it has seen") {
  Evaluator evaluator;
  for (int size = 20; size <= kMaxBoardSize; ++size) {
    const NetworkOutput output = evaluator.evaluate(NetworkMode::strong(Counting::kArea),
                                                    Game(size, kChineseRules, 0), Color::kBlack);
    const auto best = std::max_element(output.policy.begin(), output.policy.begin() + size * size) -
                      output.policy.begin();
    CAPTURE(size, best);
    for (const auto line : {best % size, best / size}) {
      CHECK(std::min(line, size - 1 - line) + 1 == Approx(3.5).margin(0.5));
    }
    CHECK(output.outlook.margin == Approx(7).margin(4));
  }
}

TEST_CASE("The cache answers only for the same position, mover, last moves and counting") {
  EvaluationCache<9> cache(1 << 20);
  Board<9> board(9);
  board.play(Grid<9>::point(at("C4")), Color::kBlack);
  board.play(Grid<9>::point(at("G8")), Color::kWhite);
  // Each seed shows the network another symmetry, so only the cache makes the answers equal.
  const auto margin = [&](std::uint64_t seed, Color mover, const RecentMoves& recent,
                          Counting counting = Counting::kArea) {
    return CachedEvaluator<9>(cache, seed).evaluate(board, mover, recent, counting).outlook.margin;
  };
  const float first = margin(0, Color::kBlack, kNoRecentMoves);
  for (std::uint64_t seed = 1; seed < 8; ++seed) {
    CHECK(margin(seed, Color::kBlack, kNoRecentMoves) == first);
  }
  CHECK(margin(0, Color::kWhite, kNoRecentMoves) != first);
  CHECK(margin(0, Color::kBlack, followed_by(kNoRecentMoves, Grid<9>::point(at("G8")))) != first);
  CHECK(margin(0, Color::kBlack, kNoRecentMoves, Counting::kTerritory) != first);
}

TEST_CASE("A damaged network file is refused with its cause") {
  const std::string good = read_sgf_file(TOBI_SOURCE_DIR "/ai/network/strong.bin");
  const auto complaint = [](const std::string& bytes) -> std::string {
    try {
      return "accepted, blocks: " + std::to_string(std::make_unique<Network>(bytes)->blocks.size());
    } catch (const std::runtime_error& error) {
      return error.what();
    }
  };
  CHECK(complaint(good).starts_with("accepted"));
  CHECK(complaint("(;SZ[9])").ends_with("does not start with TOBINET2"));
  CHECK(complaint(good.substr(0, good.size() - 1)).ends_with("ends early"));
  CHECK(complaint(std::string(good).replace(24, 1, "\x40")).ends_with("is too large"));
  CHECK(complaint(good + '\0').ends_with("is too long"));
  CHECK(complaint(std::string(good).replace(9, 1, "\x10")).find("channels, which do not fit") !=
        std::string::npos);
}

TEST_CASE("A narrower network is padded, and its largest sums do not overflow") {
  // The block ends in activations of 127, with weights of 63 or -63. The head copies the trunk.
  constexpr int kTrunk = 16;
  constexpr int kInner = 48;
  const int weight = GENERATE(63, -63);
  std::string bytes = "TOBINET2";
  const auto add = [&](int count, auto value) {
    for (int i = 0; i < count; ++i) {
      bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
  };
  const auto add_matrix = [&](int outputs, int inputs, int value, float step) {
    add(outputs * inputs, static_cast<std::int8_t>(value));
    add(outputs, step);
  };
  for (const int field : {kTrunk, kInner, 1, 2}) {
    add(1, field);
  }
  add_matrix(kTrunk, 9 * Plane::kCount, 0, 0);
  add(3 * kTrunk, 0.0F);
  add_matrix(kInner, kTrunk, 0, 0);
  add(kInner, 0.0F);
  for (const float bias : {0.0F, 5.0F}) {
    add_matrix(kInner, 9 * kInner, 0, 0);
    add(kInner, bias);
  }
  add_matrix(kTrunk, kInner, weight, 1.0F / (63 * 127));  // The trunk gets 48 steps, or loses them.
  add_matrix(kInner, 3 * kPooledChannels, 0, 0);
  add(kTrunk, 2.0F);
  add_matrix(kHeadChannels, kTrunk, 1, 1.0F / kTrunk);
  add(kHeadChannels, 0.0F);
  add(2 * kHeadChannels, 1.0F / kHeadChannels);
  add(2 + (kSummaryInputs + 1) * kHeadChannels + (kHeadChannels + 1) * kSummaryOutputs, 0.0F);
  const auto network = std::make_unique<Network>(bytes);
  for (const VectorPath path : supported_vector_paths()) {
    const NetworkOutput output = Evaluator(path).evaluate({network.get(), network->modes[0]},
                                                          Game(5, kChineseRules, 0), Color::kBlack);
    CAPTURE(to_string(path));
    CHECK(output.policy[7] == Approx(4 * (weight > 0 ? 3.5 : 0.5)).margin(0.15));
  }
}

TEST_CASE("Our exponential is good to four digits") {
  for (int tenths = -300; tenths <= 300; ++tenths) {
    const float x = static_cast<float>(tenths) / 10;
    CHECK(exponential(x) == Approx(std::exp(x)).epsilon(2e-4).scale(0));
  }
  CHECK(logistic(-1000) < 1e-15);
  CHECK(logistic(1000) == 1);
}

}  // namespace tobi
