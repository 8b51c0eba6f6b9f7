#include "ai/final_count.h"

#include <string>

#include "ai/network/evaluator.h"
#include "ai/passing.h"
#include "rules/life/unconditional.h"
#include "rules/random.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

FinalCount japanese_count(std::string_view diagram) {
  return final_count(game_from_diagram(diagram, kJapaneseRules, 0));
}

// Counts the top five lines of a board on which Black holds the rest.
FinalCount count_top(std::string_view lines) {
  return japanese_count(std::string(lines) + R"(
      X X X X X X X X X
      . . X . . . X . .
      . . X . . . X . .
      . . X . . . X . .)");
}

std::vector<Vertex> dead(const FinalCount& count) {
  return count.with_status(PointStatus::kDead);
}

Game random_game(int size, const Rules& rules, Random& random) {
  Game game(size, rules, 6.5);
  for (int tries = static_cast<int>(random.below(3 * size * size)); tries > 0; --tries) {
    const Move move{game.to_move(),
                    {static_cast<int>(random.below(size)), static_cast<int>(random.below(size))}};
    if (game.is_legal_everywhere(move)) {
      game.play(move);
    }
  }
  return game;
}

TEST_CASE("A dead stone is lifted, and passes do not change the count") {
  const auto [rules, komi, lead] =
      GENERATE(std::tuple{kJapaneseRules, 9.5, 0.5}, std::tuple{kChineseRules, 7.5, 1.5},
               std::tuple{kChineseRules, 9.0, 0.0});
  Game game = game_from_diagram(kTwoTerritories, rules, komi);
  for (const char* move : {"W pass", "B pass", "W pass"}) {
    const FinalCount count = final_count(game);
    CHECK(dead(count) == vertices("A5"));
    CHECK(count.black_lead() == lead);
    CHECK(count.is_finished());
    play(game, move);
  }
}

TEST_CASE("Under Tromp-Taylor rules a game is not over while dead stones stand") {
  const FinalCount count = final_count(game_from_diagram(kTwoTerritories, kTrompTaylorRules, 0));
  CHECK(dead(count).empty());
  CHECK(count.black_lead() == 27 - 37);
  CHECK(to_vertices(count.unsettled) == vertices("A5"));
}

TEST_CASE("The eyes of a seki count by area only") {
  const FinalCount count = final_count(game_from_diagram(kSekiWithEyes, kJapaneseRules, 6.5));
  CHECK(dead(count).empty());
  CHECK(count.with_status(PointStatus::kSeki) == vertices("B1 D1 F1 A2 B2 C2 D2 E2 F2"));
  CHECK(count.with_status(PointStatus::kDame) == vertices("A1 C1 E1"));
  CHECK(count.open_neutral.none());
  CHECK(count.black_lead() == 13.5);
  CHECK(count.is_finished());
  CHECK(final_count(game_from_diagram(kSekiWithEyes)).with_status(PointStatus::kDame) ==
        vertices("C1"));
}

TEST_CASE("Three stones in a straight five make a seki") {
  const FinalCount count = count_top(R"(
      . O O O . X O . O
      X X X X X X O O .
      O O O O O O O . O
      O O O O O O O O O
      O O O O O O O O O)");
  CHECK(dead(count).empty());
  CHECK(count.with_status(PointStatus::kSeki) == vertices("A8 B8 C8 D8 E8 F8 B9 C9 D9 F9"));
}

TEST_CASE("A seki holds while its outside liberties are open") {
  const FinalCount count = japanese_count(R"(
    . . X O . . O . .
    . . X O O O O O O
    X . X X X X X X X
    . X X . . X . . X
    . . X . . X . . X
    X X X X X X X X X
    . . . . . . X X .
    O O O O O O O X .
    O . X X X . O X .)");
  CHECK(dead(count).empty());
  CHECK(count.is_finished());
  CHECK(count.status(at("D1")) == PointStatus::kSeki);
  CHECK(count.status(at("D2")) == PointStatus::kSeki);
}

TEST_CASE("Both ko stones of a double-ko seki stay") {
  const FinalCount count = japanese_count(R"(
    . . . . X O . . .
    . X . . X O . O .
    . . . . X O . . .
    . . X . X O O O O
    X X X X X X X O .
    O O O O O O X O .
    . O O O X O X O .
    O X . X . X O O .
    X X X X X X O . .)");
  CHECK(dead(count).empty());
  CHECK(count.is_finished());
  CHECK(count.black_lead() == 0);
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
                                kJapaneseRules, 0);
  const Ending ending = Ending::counted(game, Color::kBlack, false);
  REQUIRE(ending.owes_defence);
  const PointSet defences = ending.points_left & points("M10 N10 N9 M8 N8");
  REQUIRE(defences.any());
  game.play({Color::kBlack, GameGrid::vertex(defences.first())});
  CHECK_FALSE(Ending::counted(game, Color::kBlack, false).owes_defence);
}

TEST_CASE("A count that is stopped gives its best answer so far") {
  const std::atomic<bool> stop = true;
  const Game game = game_from_diagram(kTwoTerritories, kJapaneseRules, 9.5);
  const FinalCount count = final_count(game, {&stop});
  CHECK(dead(count) == vertices("A5"));
  CHECK(count.black_lead() == 0.5);
}

TEST_CASE("A seki holds when one side has a false eye") {
  const FinalCount count = count_top(R"(
      . O . X O O O . O
      X O X X O O O O .
      . X X O O O O . O
      X X O O O O O O O
      O O O O O O O O O)");
  CHECK(dead(count).empty());
  CHECK(count.status(at("B9")) == PointStatus::kSeki);
}

TEST_CASE("A group whose only eye is a dead shape is dead, and the stones inside it are not") {
  const FinalCount count = count_top(R"(
      O O . X O O O . O
      O . X X O O O O .
      X X X O O O O . O
      O O O O O O O O O
      O O O O O O O O O)");
  CHECK(dead(count) == vertices("A7 B7 C7 C8 D8 D9"));
}

TEST_CASE("Bent four in the corner is dead") {
  const FinalCount count = count_top(R"(
      O O . X O O O . O
      O X X X O O O O .
      . X O O O O O . O
      X X O O O O O O O
      O O O O O O O O O)");
  CHECK(dead(count) == vertices("A6 B6 B7 B8 C8 D8 D9"));
  CHECK(count.sides[1].territory == 12);
}

TEST_CASE("A group that lives or dies by who starts leaves the game unfinished") {
  const FinalCount count = count_top(R"(
      . . . X O O O . O
      X X X X O O O O .
      O O O O O O O . O
      O O O O O O O O O
      O O O O O O O O O)");
  CHECK(count.unsettled.test(GameGrid::point(at("A8"))));
}

TEST_CASE("A group that the last neutral point would leave open to a seki owes a defence") {
  const FinalCount count = count_top(R"(
      . O O . . X . . O
      X X X X X X O O O
      O O O O O O O . O
      O . O O O O O O O
      O O O O O O O O O)");
  CHECK(dead(count) == vertices("B9 C9"));
  CHECK(count.defences[0].count() == 1);
}

TEST_CASE("A stone that the neutral point will put in atari owes a connection") {
  const FinalCount count = japanese_count(R"(
      . . . X O . .
      . X . X O O O
      . . . X O . .
      X X X X O . .
      . . X X O O O
      . . X O O O .
      . . . X . O .)");
  CHECK(to_vertices(count.open_neutral) == vertices("E1"));
  CHECK(to_vertices(count.defences[0]) == vertices("C1"));
  CHECK(count.defences[1].none());
  CHECK(count.black_lead() == 14 - 8);
  CHECK(count.is_finished());
}

TEST_CASE("The stone in a last open ko stays, and is connected") {
  const FinalCount count = japanese_count(R"(
      . . . X O . .
      . X . X O O O
      . . . X O . .
      X X X X O . .
      . . X X O O O
      . . X O O O .
      . X . X O O .)");
  CHECK(dead(count).empty());
  CHECK(to_vertices(count.defences[0]) == vertices("C1"));
  CHECK(count.is_finished());
}

TEST_CASE("A double atari that the neutral points will allow costs one defence") {
  const FinalCount count = japanese_count(R"(
      . . X O O O O . .
      . . X O O O O O O
      X X X O O O O . .
      . . X X O O O . .
      . . . . X . O O O
      . . . X O O O . .
      X X X O O O O . .
      . . X O O O O O O
      . . X O O O O . .)");
  CHECK(to_vertices(count.defences[0]) == vertices("D5"));
}

TEST_CASE("Two ways to connect across neutral points cost nothing") {
  const FinalCount count = japanese_count(R"(
      . . X O O O O . .
      . . X O O O O O O
      X X X O O O O . .
      . . X X . X O . .
      . . X X . X O O O
      X X X O O O O . .
      . . X O O O O . .
      . . X O O O O O O
      . . X O O O O . .)");
  CHECK(dead(count).empty());
  CHECK(count.defences[0].none());
  CHECK(count.is_finished());
}

TEST_CASE("A neutral point that forces a connection is a last point, and counts as forced") {
  const FinalCount count = japanese_count(R"(
      . . X O O . .
      . . X O O O O
      X X X O O . .
      . . X O O . .
      . . X O O O O
      . X X . O O .
      . X . X O O .)");
  CHECK(to_vertices(count.last_points) == vertices("D2"));
  CHECK(to_vertices(count.defences[0]) == vertices("C1"));
  CHECK(count.is_finished());
}

TEST_CASE("A wide open border leaves the game unfinished") {
  const FinalCount count = japanese_count(R"(
      . . . X O . . . .
      . . . X O . . . .
      . . . X O . . . .
      . . . X O . . . .
      . . . X O . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .)");
  CHECK_FALSE(count.is_finished());
  CHECK(dead(count).empty());
}

TEST_CASE("An empty board of any size is nobody's") {
  const int size = GENERATE(1, 2, 3, 5, 9, 19, 25);
  const FinalCount count = final_count(Game(size, kJapaneseRules, 6.5));
  CHECK(count.black_lead() == -6.5);
  CHECK_FALSE(count.is_finished());
}

TEST_CASE("A player's own list of dead stones is followed") {
  const Game game = game_from_diagram(kTwoTerritories, kJapaneseRules, 0);
  CHECK(final_count(game, points("A5")).black_lead() == 10);
  const FinalCount count = final_count(game, PointSet{});
  CHECK(dead(count).empty());
  CHECK(count.black_lead() < 0);
}

TEST_CASE("Any position is counted in agreement with Benson's test, whoever has passed") {
  Random random(1);
  for (const int size : {1, 2, 3, 4, 5, 6, 7, 9, 13}) {
    for (int round = 0; round < (size <= 4 ? 4 : 1); ++round) {
      Game game =
          random_game(size, (size + round) % 2 == 0 ? kJapaneseRules : kChineseRules, random);
      const FinalCount count = final_count(game);
      CAPTURE(size, round);
      for (const Vertex stone : to_vertices(game.board().on_board() - game.board().empty())) {
        const Unconditional proof = unconditional_status(game.board(), GameGrid::point(stone));
        if (proof != Unconditional::kUndecided) {
          REQUIRE((count.status(stone) == PointStatus::kDead) == (proof == Unconditional::kDead));
        }
      }
      REQUIRE((count.territory[0] & count.territory[1]).none());
      game.play({game.to_move(), kPassVertex});
      REQUIRE(final_count(game).statuses == count.statuses);
    }
  }
}

TEST_CASE("A count is the same however the board is turned, and with the colours swapped") {
  Random random(2);
  for (int round = 0; round < 8; ++round) {
    const GameBoard board = random_game(7 + round % 3, kJapaneseRules, random).board();
    const auto lead = [&](int symmetry, bool swaps) {
      std::vector<Move> stones;
      for (const Color color : kColors) {
        for (const Vertex stone : to_vertices(board.stones(color))) {
          stones.push_back(
              {swaps ? opponent(color) : color, turned(stone, symmetry, board.size())});
        }
      }
      Game game(board.size(), kJapaneseRules, 0);
      game.set_up(stones);
      return (swaps ? -1 : 1) * final_count(game).black_lead();
    };
    CAPTURE(round);
    CHECK(lead(round, round % 2 == 0) == lead(0, false));
  }
}

TEST_CASE("Area counting shares out the open neutral points, the odd one to the side to move") {
  Game game = game_from_diagram(R"(
      . X X . O O .
      X X X . O O O
      . X X . O O .
      X X X X O O O
      . X X X O O .
      X X X X O O O
      . X X X O O .)",
                                kChineseRules, 0);
  game.set_to_move(Color::kBlack);
  CHECK(final_count(game).black_lead() == (25 + 2) - (21 + 1));
  play(game, "B pass");
  CHECK(final_count(game).black_lead() == (25 + 1) - (21 + 2));
  play(game, "W pass");
  CHECK(final_count(game).black_lead() == 25 - 21);
}

TEST_CASE("Nobody takes a ko in a double-ko seki that the opponent has passed in") {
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
  SearchRequest request;
  request.color = Color::kWhite;
  SearchResult result;
  for (const auto& [move, lead] : {std::pair(at("E2"), 9.0), std::pair(kPassVertex, 0.0)}) {
    result.candidates.push_back({.move = move,
                                 .visits = 100,
                                 .score_lead = lead,
                                 .likeliest_lead = lead,
                                 .variation = {move}});
  }
  CHECK(move_or_pass(game, request, result, Ending::counted(game, Color::kWhite, false)).is_pass());
}

}  // namespace
}  // namespace tobi
