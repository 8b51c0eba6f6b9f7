#include <cmath>

#include "ai/final_count.h"
#include "ai/prediction.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

Vertex move_of(RankedPlayer& player, const Game& game, Color color) {
  SearchRequest request;
  request.color = color;
  return player.move(game, request, /*captures_dead_stones=*/false).move;
}

}  // namespace

TEST_CASE("Ranks are read and written as people write them") {
  CHECK(Rank::parse("30K") == Rank::weakest());
  CHECK(Rank::parse("max") == Rank::max());
  CHECK(to_string(Rank::kyu(1).raised(1)) == "1d");
  CHECK(Rank::kyu(29).raised(-2) == Rank::weakest());
  CHECK(Rank::strongest().raised(2) == Rank::max());
  for (const std::string_view text : {"31k", "0k", "7d", "5", "k", "", "5kyu"}) {
    CHECK_FALSE(Rank::parse(text));
  }
}

TEST_CASE("Openings differ from game to game, and a seed repeats them") {
  const auto opening = [](std::uint64_t seed) {
    // The same search every time, so that only the draw can differ.
    Search search({.seed = 1});
    SearchRequest request;
    request.limits.playouts = 200;
    Random variety(seed);
    Game played(9, kChineseRules, 7.5);
    std::vector<Vertex> moves;
    for (int number = 0; number < 6; ++number) {
      request.color = played.to_move();
      moves.push_back(choose_move(search, played, request, {.variety = &variety}).move);
      played.play({request.color, moves.back()});
    }
    return moves;
  };
  const std::vector<Vertex> first = opening(1);
  CHECK(opening(1) == first);
  CHECK((opening(2) != first || opening(3) != first));
}

TEST_CASE("A 20 kyu mostly saves five stones in atari, and a 30 kyu mostly overlooks it") {
  const Game game = game_from_diagram(kFiveInAtari);
  const auto saves = [&](Rank rank) {
    int count = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      RankedPlayer player(rank, seed);
      count += move_of(player, game, Color::kBlack) == at("H5") ? 1 : 0;
    }
    return count;
  };
  CHECK(saves(Rank::kyu(20)) >= 15);
  CHECK(saves(Rank::kyu(30)) <= 10);
}

TEST_CASE("Even the weakest rank plays only what a person might") {
  Game game(9, kJapaneseRules, 6.5);
  RankedPlayer player(Rank::weakest(), 1);
  double surprise = 0;
  constexpr int kMoves = 30;
  for (int number = 0; number < kMoves; ++number) {
    const Vertex move = move_of(player, game, game.to_move());
    surprise -= std::log(predict_human(game, game.to_move(), 0, 0).of(move, game.size())) / kMoves;
    game.play({game.to_move(), move});
  }
  // Random moves would be over 5.
  CHECK(surprise < 4);
}

TEST_CASE("Every rank plays a game to a finished position, and passes") {
  for (const Rank rank : {Rank::weakest(), Rank::kyu(17), Rank::kyu(4)}) {
    Game game(9, rank == Rank::kyu(17) ? kChineseRules : kJapaneseRules, 6.5);
    RankedPlayer player(rank, 1);
    while (game.consecutive_passes() < 2 && game.moves().size() < 200) {
      const Move move{game.to_move(), move_of(player, game, game.to_move())};
      REQUIRE(game.check(move) == Legality::kLegal);
      game.play(move);
    }
    CAPTURE(to_string(rank));
    CHECK(game.consecutive_passes() == 2);
    CHECK(final_count(game).is_finished());
  }
}

TEST_CASE("The weakest rank closes its border, and then keeps its eyes") {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    Game game = game_from_diagram(R"(
      . X X O . O .
      X X X O . O .
      . X X O O O O
      X X X O . . .
      . . X O . O .
      X . X O . O .
      . . . O . . .)",
                                  kJapaneseRules, 0.5);
    RankedPlayer player(Rank::weakest(), seed);
    play(game, "W pass");
    CHECK(move_of(player, game, Color::kBlack) == at("C1"));
    play(game, "B C1, W pass");
    CHECK(move_of(player, game, Color::kBlack).is_pass());
  }
}

TEST_CASE("Nobody passes while a ko decides the life of seven stones") {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    Game game = game_from_diagram(R"(
      . . X X O . O . O
      . . . X O . O O .
      . . X O O . . . O
      X . X X X O O O O
      . X O O X X O X X
      X X X O O O O X .
      O X X X X O X X X
      O O X X O . O X .
      O O O O O O . O X)",
                                  kJapaneseRules, 0.5);
    play(game, "W J2");
    RankedPlayer black(Rank::kyu(25), seed);
    CHECK_FALSE(move_of(black, game, Color::kBlack).is_pass());
    play(game, "B pass");
    RankedPlayer white(Rank::kyu(12), seed);
    CHECK_FALSE(move_of(white, game, Color::kWhite).is_pass());
  }
}

TEST_CASE("A rank is a GTP setting, and its moves do not depend on the machine's speed") {
  const auto opening = [](double seconds_for_each_look) {
    double now = 0;
    Settings settings = quick_settings();
    settings.playouts.reset();
    Conversation engine(settings, [&] { return now += seconds_for_each_look; });
    engine.tell("tobi-settings rank 12k");
    CHECK(contains(engine.ask("tobi-settings"), "[list/30k/29k/"));
    CHECK(contains(engine.ask("tobi-settings"), "/5d/6d/max] rank 12k"));
    CHECK(engine.ask("tobi-settings rank 40k") ==
          "? rank must be a rank from 30k to 6d, or max, not '40k'");
    engine.tell("genmove b; genmove w; genmove b; genmove w; genmove b; genmove w");
    return engine.ask("printsgf");
  };
  CHECK(opening(1e-6) == opening(1));
}

TEST_CASE("An even game on 19x19 is not opened on the centre point, unless that is asked for") {
  Conversation engine;
  engine.tell("boardsize 19; tobi-settings playouts 1");
  std::string others;
  for (const Vertex vertex : to_vertices(PointSet::square(19) - points("K10 A1"))) {
    others += to_string(vertex) + ',';
  }
  CHECK(engine.ask("kata-genmove_analyze b avoid b " + others + "pass 1").ends_with("play A1"));
  engine.tell("clear_board");
  CHECK(engine.ask("restricted_genmove b K10") == "K10");
}

}  // namespace tobi
