#include "engine/core/player/move_choice.h"

#include "ai/final_count.h"
#include "ai/passing.h"
#include "rules/handicap.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

MoveChoice choose(const Game& game, Color color, MoveOptions options = {.may_resign = false},
                  std::uint64_t seed = 1, int visits = 400) {
  Search search({.seed = seed});
  SearchRequest request;
  request.color = color;
  request.limits.playouts = visits;
  return choose_move(search, game, request, options);
}

// One of these, at once or after one forcing move.
bool plays_soon(const Game& game, Color color, std::string_view moves, std::uint64_t seed) {
  const MoveChoice choice = choose(game, color, {.may_resign = false}, seed, 1500);
  const auto chosen = std::ranges::find(choice.search.candidates, choice.move, &Candidate::move);
  const auto is_wanted = [&](Vertex move) { return std::ranges::count(vertices(moves), move) > 0; };
  return is_wanted(choice.move) ||
         (!choice.move.is_pass() && chosen != choice.search.candidates.end() &&
          chosen->variation.size() > 2 && is_wanted(chosen->variation[2]));
}

// Black's answer to a pass, which must be the same whether it is far behind, level or far ahead.
void check_answer_to_pass(std::string_view diagram, const Rules& rules, std::string_view expected) {
  const std::vector<Vertex> moves = vertices(expected);
  for (const double komi : {-40.5, 0.5, 40.5}) {
    Game game = game_from_diagram(diagram, rules, komi);
    play(game, "W pass");
    const Vertex move = choose(game, Color::kBlack).move;
    CAPTURE(rules.name, komi, move);
    CHECK(std::count(moves.begin(), moves.end(), move) == 1);
  }
}

// The seki in the lower left lasts only if White takes back each time.
constexpr std::string_view kSendingTwo = R"(
    . X . X . X . X .
    X X X X X X X X X
    . X . X . X . X .
    X X X X X X X X X
    X X O O O O O O O
    O O X O . O . O .
    O . X O O O O O O
    O O X X O . O . O
    . X . X O O . O .)";

}  // namespace

TEST_CASE("A stone is thrown away only for a gain") {
  const auto [lead, played] = GENERATE(table<double, std::string>({{-0.5, "C3"}, {1.5, "A1"}}));
  SearchResult result;
  result.ownership.assign(25, 0);
  result.ownership[at("A1").index(5)] = -1;
  for (const char* move : {"A1", "C3"}) {
    Candidate& candidate = result.candidates.emplace_back();
    candidate.move = at(move);
    candidate.visits = 100;
    candidate.score_lead = -0.6;
  }
  result.candidates.front().score_lead = lead;
  put_off_idle_sacrifices(result, 5);
  CHECK(result.candidates.front().move == at(played));
}

TEST_CASE("A group is not given up for fear of a repetition that the rules allow") {
  for (const Rules& rules : {kJapaneseRules, kAssumedRules}) {
    Game game = game_from_diagram(kSendingTwo, rules, 6.5);
    for (int round = 0; round < 5; ++round) {
      play(game, "B A1");
      CAPTURE(rules.is_assumed, round);
      REQUIRE(choose(game, Color::kWhite).move == at("C1"));
      play(game, "W C1, B B1");
      REQUIRE(choose(game, Color::kWhite).move.is_pass());
      play(game, "W pass");
    }
    CHECK(choose(game, Color::kBlack).move.is_pass());
  }
}

TEST_CASE("The kos of a double-ko seki are not taken for ever") {
  for (const int seed : {1, 2, 3}) {
    Game game = game_from_diagram(R"(
    . . . . X O . . .
    . X . . X O . O .
    . . . . X O . . .
    . . X . X O O O O
    X X X X X X X O .
    O O O O O O X O .
    . O O O X O X O .
    O X . X . X O O .
    X X X X X X O . .)",
                                  kJapaneseRules, 0.5);
    play(game, "B pass");
    while (game.consecutive_passes() < 2 && game.moves().size() < 30) {
      game.play({game.to_move(), choose(game, game.to_move(), {.may_resign = false}, seed).move});
    }
    CHECK(game.moves().size() == 2);
  }
}

TEST_CASE("A double snapback is defended before passing") {
  Game game = game_from_diagram(R"(
    . . . . . . . O . . O O O
    . O . . O . . O . O O X O
    . . . . . . . O . O O X X
    O O O O O O O O O O X . .
    . O X X X X X X O O X X .
    . O X . . . . X X X X . .
    . O X . X . . X . X O X X
    . O X . . . . X X X O O X
    . O X X X X . X X O O . O
    . O X . . . . X O O . O .
    . O X . X . . X X O O O O
    . O X . . . . X X X X X X
    . O X . . . . X . . . . .)",
                                kJapaneseRules, 0.5);
  game.play({Color::kBlack, choose(game, Color::kBlack).move});
  CAPTURE(game.moves().back().vertex);
  CHECK(choose(game, Color::kWhite).search.score_lead < 0);
  CHECK(final_count(game).black_lead() == 1.5);
}

TEST_CASE("With time for one visit, a border is still closed") {
  for (const bool uses_network : {true, false}) {
    Game game = game_from_diagram(R"(
      . . . X O . .
      . X . X O . .
      . . . X O O O
      X X X X O . .
      . . . X O . .
      . X . X O O .
      . . . . O . .)",
                                  kJapaneseRules, 0.5);
    play(game, "W pass");
    Search search({.seed = 1, .uses_network = uses_network});
    SearchRequest request;
    request.limits.time = {0, 0};
    CHECK(choose_move(search, game, request, {}).move == at("D1"));
  }
}

TEST_CASE("A single point inside the opponent's area is taken before passing") {
  const Game game = game_from_diagram(R"(
    . . . O X X . . .
    . . . O O X . X .
    . . . . O X X . X
    . . . . O X . . X
    . . . . . O X X X
    O O O O O O O O O
    X O X X X O X O O
    X X . X . X X O X
    . . . . . . X X .)",
                                      kJapaneseRules, 6.5);
  for (const int seed : {1, 2, 3}) {
    CHECK(plays_soon(game, Color::kWhite, "J1", seed));
  }
}

TEST_CASE("No point is spent on stones that are dead already") {
  check_answer_to_pass(R"(
    . . . . . . X . .
    . . . . X . O . .
    . . . X . O O O .
    . . . X O O X X X
    . . X . X X X X O
    . . . . X O X O O
    . . O X X O X O .
    X . X X O O O O .
    . X O O O O . . .)",
                       kJapaneseRules, "pass");
}

TEST_CASE("An open border is closed before passing") {
  for (const Rules& rules : {kJapaneseRules, kChineseRules}) {
    check_answer_to_pass(R"(
      . . . X O . . . .
      . . . X O . . . .
      . . . X O . O . .
      . X . X O . . . .
      . . . X O O O O O
      . . . X O . . . .
      . X . X O . O . .
      . . . X O . . . .
      . . . . O . . . .)",
                         rules, "D1");
  }
}

TEST_CASE("A neutral point is worth taking only under area rules") {
  constexpr std::string_view kDiagram = R"(
      . . X O . O .
      . . X O . O .
      X X X O O O O
      . . X . O . .
      X X X O O O O
      . . X O . O .
      . . X O . O .)";
  check_answer_to_pass(kDiagram, kChineseRules, "D4");
  check_answer_to_pass(kDiagram, kJapaneseRules, "pass");
}

TEST_CASE("A defence that is owed is made before passing") {
  check_answer_to_pass(R"(
      . O . O . O .
      O O O O O O O
      O O O O O O O
      O O O O O O O
      X X X X X X X
      X X X X X X X
      X X . . . X X)",
                       kJapaneseRules, "D1");
}

TEST_CASE("A defence against a ko is played, though it costs a point") {
  Game game = game_from_diagram(R"(
      . . . . X O O
      . X X . X X O
      X . X O X O O
      X . X X O O .
      . X O X O . X
      X X O O O X O
      X X X O . O .)",
                                kJapaneseRules, 8.5);
  play(game, "B pass");
  REQUIRE(Ending::counted(game, Color::kWhite, false).owes_defence);
  for (const int seed : {1, 2, 3}) {
    Game after = game;
    after.play({Color::kWhite, choose(game, Color::kWhite, {.may_resign = false}, seed).move});
    CAPTURE(after.moves().back().vertex);
    CHECK_FALSE(Ending::counted(after, Color::kWhite, false).owes_defence);
    CHECK(final_count(after).black_lead() == -4.5);
  }
}

TEST_CASE("A fight that is more often lost than won is still fought") {
  Game game = game_from_diagram(R"(
      O . O . . . . . .
      O X O . . O X . .
      . O X O O O X . .
      X O X X . X . . .
      X X . X . X . . .
      . O O O . O X . .
      . . . . . O X . .
      . . . O . O X . .
      . . . . O X X . .)",
                                kJapaneseRules, 6.5);
  play(game, "B pass");
  for (const int seed : {1, 2, 3}) {
    CHECK(plays_soon(game, Color::kWhite, "B9 G9 G6", seed));
  }
}

TEST_CASE("A cut that would be a danger is not left open") {
  const Game game = game_from_diagram(R"(
      . . O X . . . . .
      . . O X X . . . .
      . . . O X . . . .
      . . . O O X . . .
      . . . O X . . . .
      . . O X . X . . .
      . . O X . . X . .
      . . O O X X . . .
      . . . O O O X . .)",
                                      kJapaneseRules, 6.5);
  for (const int seed : {1, 2, 3}) {
    const Vertex move = choose(game, Color::kBlack, {.may_resign = false}, seed).move;
    CAPTURE(move);
    CHECK(std::ranges::count(vertices("F8 G8 F7 G7 G6 F5"), move) == 1);
  }
}

TEST_CASE("Under Tromp-Taylor rules, dead stones are captured before passing") {
  Game game = game_from_diagram(R"(
      . . . X O . .
      . O . X O O O
      . . . X O . .
      X X X X O O O
      . . . X O . .
      O O . X O O O
      . . . X O . .)",
                                kTrompTaylorRules, 0.5);
  while (game.consecutive_passes() < 2 && game.moves().size() < 60) {
    play(game, "W pass");
    game.play({Color::kBlack, choose(game, Color::kBlack).move});
  }
  CHECK(final_count(game).black_lead() == 6.5);
}

TEST_CASE("With no time to count, dead stones are still captured and borders closed") {
  Game game = game_from_diagram(R"(
      . . X O . O .
      . . X O . O .
      X X X O O O O
      . . X O . . .
      X X X O O O O
      . . X O . O .
      O . . O . O .)",
                                kTrompTaylorRules, 0.5);
  Search search({.seed = 1});
  double now = 0;
  SearchRequest request;
  request.limits.clock = [&] { return now += 1e-5; };
  request.limits.time = {0.01, 0.01};
  while (game.consecutive_passes() < 2 && game.moves().size() < 60) {
    play(game, "W pass");
    game.play({Color::kBlack, choose_move(search, game, request, {.may_resign = false}).move});
  }
  CHECK(final_count(game).black_lead() == -7.5);
}

TEST_CASE("White plays on at the start of a handicap game, however the stones came") {
  Game placed(9, kJapaneseRules, 0.5);
  placed.place_handicap(fixed_handicap(9, 9));
  Game played(9, kChineseRules, 0.5);
  for (const Vertex stone : fixed_handicap(9, 9)) {
    played.play({Color::kBlack, stone});
  }
  for (Game game : {placed, played}) {
    for (int turn = 0; turn < 3; ++turn) {
      const MoveChoice choice = choose(game, Color::kWhite, {.may_resign = true});
      CHECK_FALSE(choice.resigns);
      CHECK_FALSE(choice.move.is_pass());
      game.play({Color::kWhite, choice.move});
      play(game, "B pass");
    }
  }
}

TEST_CASE("Only a hopeless game is resigned") {
  Game game = game_from_diagram(R"(
      . . . . . . . . .
      . . X X X O . . .
      . X . . X O . O .
      . . X . X O . . .
      . . . X X O O O .
      . X . . X O . . .
      . . X . X O . O .
      . . . X X O . . .
      . . . . . . . . .)",
                                kChineseRules, 40.5);
  CHECK(choose(game, Color::kBlack, {.may_resign = true}).resigns);
  CHECK_FALSE(choose(game, Color::kBlack, {.may_resign = false}).resigns);
  game.set_komi(9.5);
  CHECK_FALSE(choose(game, Color::kBlack, {.may_resign = true}).resigns);
}

TEST_CASE("Games against itself end by passing, in a position that can be counted") {
  for (const Rules& rules : {kJapaneseRules, kChineseRules}) {
    Game game(7, rules, 8.5);
    while (game.consecutive_passes() < 2 && game.moves().size() < 100) {
      const Move move{game.to_move(), choose(game, game.to_move()).move};
      REQUIRE(game.is_legal_everywhere(move));
      game.play(move);
    }
    CAPTURE(rules.name);
    CHECK(game.consecutive_passes() == 2);
    CHECK(final_count(game).is_finished());
  }
}

}  // namespace tobi
