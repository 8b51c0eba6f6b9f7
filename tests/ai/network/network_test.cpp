#include "ai/network/network.h"

#include <fstream>
#include <numeric>

#include "ai/network/advisor.h"
#include "ai/network/exponential.h"
#include "ai/network/opinion.h"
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

NetworkOutputs evaluate(const NetworkInputs& inputs, Skill skill, VectorPath path) {
  NetworkOutputs outputs{};
  Evaluator(Network::built_in(), path).evaluate(inputs, skill, outputs);
  return outputs;
}

// The mean distance from the next `count` numbers in the file.
float distance_from(std::istream& file, const VertexMap<float>& values, int count) {
  float sum = 0;
  for (int place = 0; place < count; ++place) {
    float expected = 0;
    file >> expected;
    sum += std::abs(values[place] - expected);
  }
  return sum / static_cast<float>(count);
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

TEST_CASE("Every kernel that this CPU has gives the same bits") {
  Random random(1);
  for (const int size : {1, 2, 7, 9, 19, 25}) {
    // Random planes drive activations to their limit, where 16-bit sums could overflow.
    NetworkInputs inputs{.size = size};
    std::generate(inputs.planes.begin(), inputs.planes.end(), [&] { return random.next(); });
    const NetworkOutputs plain = evaluate(inputs, size, VectorPath::kPlain);
    for (const VectorPath path : {VectorPath::kAvx2, VectorPath::kVnni}) {
      if (path <= vector_path()) {
        CAPTURE(size, to_string(path));
        const NetworkOutputs outputs = evaluate(inputs, size, path);
        CHECK(outputs.policy == plain.policy);
        CHECK(outputs.ownership == plain.ownership);
      }
    }
  }
}

TEST_CASE("The integer network follows the trainer's floats") {
  std::ifstream file(TOBI_SOURCE_DIR "/tests/ai/network/trainer_outputs.txt");
  // One evaluator for all sizes, as stale activations must not leak from one to the next.
  Evaluator evaluator(Network::built_in());
  NetworkInputs inputs;
  NetworkOutputs outputs{};
  int cases = 0;
  for (Skill skill = 0; file >> inputs.size >> skill; ++cases) {
    const int count = inputs.size * inputs.size;
    for (int place = 0; place < count; ++place) {
      file >> inputs.planes[place];
    }
    evaluator.evaluate(inputs, skill, outputs);
    CAPTURE(inputs.size, skill);
    CHECK(distance_from(file, outputs.policy, count) < 0.15);
    CHECK(distance_from(file, outputs.ownership, count) < 0.02);
  }
  CHECK(cases == 4);
}

TEST_CASE("The network sees whose the territories are, and the dead stone") {
  const Game game = game_from_diagram(kTwoTerritories);
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    const std::vector<float> ownership =
        network_opinion(Network::built_in(), game, color, kTopSkill, kSymmetries).ownership;
    CHECK(sign(color) * ownership[at("A5").index(9)] > 0.7);
    CHECK(sign(color) * ownership[at("J5").index(9)] < -0.7);
    CHECK(sign(color) * std::accumulate(ownership.begin(), ownership.end(), 0.0) ==
          Approx(9).margin(4));
  }
}

TEST_CASE("Advice comes from the cache only for the same position, mover and last moves") {
  AdviceCache<9> cache(1 << 20);
  Board<9> board(9);
  board.play(Grid<9>::point(at("C4")), Color::kBlack);
  board.play(Grid<9>::point(at("G8")), Color::kWhite);
  // Each seed shows the network another symmetry, so only the cache makes the answers equal.
  const auto lead = [&](std::uint64_t seed, Color mover, const RecentMoves& recent) {
    return Advisor<9>(Network::built_in(), cache, seed).advise(board, mover, recent).area_lead;
  };
  const float first = lead(0, Color::kBlack, kNoRecentMoves);
  for (std::uint64_t seed = 1; seed < 8; ++seed) {
    CHECK(lead(seed, Color::kBlack, kNoRecentMoves) == first);
  }
  CHECK(lead(0, Color::kWhite, kNoRecentMoves) != first);
  CHECK(lead(0, Color::kBlack, followed_by(kNoRecentMoves, Grid<9>::point(at("G8")))) != first);
}

TEST_CASE("A damaged network file is refused with its cause") {
  const std::string good = read_sgf_file(TOBI_SOURCE_DIR "/ai/network/weights.bin");
  const auto complaint = [](const std::string& bytes) -> std::string {
    try {
      return "accepted, blocks: " + std::to_string(std::make_unique<Network>(bytes)->blocks.size());
    } catch (const std::runtime_error& error) {
      return error.what();
    }
  };
  CHECK(complaint(good).starts_with("accepted"));
  CHECK(complaint("(;SZ[9])").ends_with("does not start with TOBINET1"));
  CHECK(complaint(good.substr(0, good.size() - 1)).ends_with("ends early"));
  CHECK(complaint(good + '\0').ends_with("is too long"));
  CHECK(complaint(std::string(good).replace(8, 1, "\x10")).find("16 channels") !=
        std::string::npos);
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
