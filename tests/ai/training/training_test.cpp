#include "ai/playout/move_chooser.h"
#include "ai/training/balancing.h"
#include "ai/training/imitation.h"
#include "ai/training/proposals.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

Record counted_game(const Game& end, double black_lead) {
  return {
      end.size(), end.set_up_stones(), {{Color::kBlack, kPassVertex}}, {true, true}, black_lead};
}

}  // namespace

TEST_CASE("A softmax learns how often each move is chosen") {
  SoftmaxModel model(std::vector<LogWeight>(2));
  Proposals proposals;
  for (const Point move : {0, 1}) {
    proposals.add_feature(move);
    proposals.propose(move);
  }
  for (int step = 0; step < 200; ++step) {
    for (const Point move : {0, 0, 0, 1}) {
      model.reinforce(proposals, move);
    }
    model.step(0.3F);
  }
  CHECK(model.judge(proposals, 0).probability == Approx(0.75).margin(0.01));
  CHECK(model.log_weights()[0] - model.log_weights()[1] == Approx(25).margin(1));
}

TEST_CASE("Playouts draw moves with the odds that the trainer gives them") {
  Random random(1);
  std::vector<LogWeight> weights(PlayoutFeatures::kCount);
  for (int feature = 0; feature < PlayoutFeatures::kSelfAtari; ++feature) {
    const bool is_local = feature >= PlayoutFeatures::kBesideLastMove;
    weights[feature] = static_cast<LogWeight>(random.below(32) + (is_local ? 32 : 0));
  }
  weights[PlayoutFeatures::kBesideOwnMove] = kStepsPerDoubling;
  const PlayoutPolicy policy(weights);
  const Game game = game_from_diagram(R"(
    . . . . .
    . O . . .
    . X O X .
    . O X . .
    . . . . .)");
  Position<9> position(Board<9>(game.board()), Color::kBlack, policy);
  position.set_last_moves(Grid<9>::point(at("C3")), Grid<9>::point(at("D3")));

  constexpr int kDraws = 20'000;
  std::vector<double> shares(Grid<9>::kPoints);
  for (int draw = 0; draw < kDraws; ++draw) {
    shares[MoveChooser<9>().choose(position, random).point] += 1.0 / kDraws;
  }
  SoftmaxModel model(weights);
  Proposals proposals;
  list_playout_proposals(position, proposals);
  position.board().empty().for_each([&](Point point) {
    CAPTURE(Grid<9>::vertex(point));
    CHECK(shares[point] == Approx(model.judge(proposals, point).probability).margin(0.01));
  });
}

TEST_CASE("Imitation learns the strong player's moves, and not the weak one's") {
  const std::vector<Record> records(
      80, {5, {}, {{Color::kBlack, at("C3")}, {Color::kWhite, at("A5")}}, {true, false}, {}});
  Models models;
  imitate(records, models);
  CHECK(predict(records, models).at(5).by_prior == 80);
  std::vector<Record> weak{records.front()};
  weak[0].is_strong = {false, true};
  CHECK(predict(weak, models).at(5).by_prior == 0);
}

TEST_CASE("A game's owners are used only if they add up to its result") {
  const Game game = game_from_diagram(R"(
    . X X O .
    X X X O O
    O X X O .
    . X X O O
    X X X O .)");
  const std::vector records{counted_game(game, 5), counted_game(game, -5)};
  const std::vector<Outcome> outcomes = label_outcomes(records, PlayoutPolicy::built_in());
  REQUIRE(outcomes.size() == 1);
  CHECK(outcomes[0].record == records.data());
  CHECK(outcomes[0].owner[at("A3").index(5)] == 1);
  CHECK(outcomes[0].owner[at("E3").index(5)] == -1);
}

TEST_CASE("Balancing brings playouts closer to how games ended") {
  // White has lost a stone inside Black's area, which random moves often bring back to life.
  const Game game = game_from_diagram(R"(
    . . . X O . .
    . . . X O O O
    . . . X O . .
    . O . X O O O
    . . . X O . .
    . . . X O O O
    . . . X O . .)");
  const Record record = counted_game(game, 7);
  Outcome outcome{&record, {}};
  for (int i = 0; i < 7 * 7; ++i) {
    outcome.owner.push_back(i % 7 < 4 ? 1 : -1);
  }
  const std::vector outcomes(50, outcome);
  const std::vector<LogWeight> uniform(PlayoutFeatures::kCount);
  CHECK(ownership_error(balance(uniform, outcomes, 20), outcomes) <
        0.7 * ownership_error(uniform, outcomes));
}

}  // namespace tobi
