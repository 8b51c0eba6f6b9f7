#include "engine/core/player/mirror_go.h"

#include "engine/core/player/move_choice.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

constexpr std::string_view kMirroredAfterTengen =
    "B E5, W C3, B G7, W G3, B C7, W E2, B E8, W B5, B H5";

Game game_with(std::string_view moves, double komi) {
  Game game(9, kChineseRules, komi);
  play(game, moves);
  return game;
}

PointSet against_mirror(const Game& game) {
  PointSet result;
  for (const Vertex move : moves_against_mirror(game, game.to_move())) {
    result.set(GameGrid::point(move));
  }
  return result;
}

}  // namespace

TEST_CASE("Mirror go is met at the centre, but only if it would win") {
  Game game = game_with(kMirroredAfterTengen, 0.5);
  CHECK(against_mirror(game) == points("D5 F5 E4 E6"));
  play(game, "W D5, B F5");
  CHECK(against_mirror(game) == points("E4 E6 F4 F6 G5"));
  play(game, "W E4, B D6");
  CHECK(against_mirror(game).none());

  CHECK(against_mirror(game_with(kMirroredAfterTengen, 6.5)).none());
  CHECK(against_mirror(game_with("B E5, W C3, B G7, W G3, B C7", 0.5)).none());
  CHECK(against_mirror(game_with("B C3, W G7, B G3, W C7, B E2, W E8, B B5, W H5", 6.5)) ==
        points("E5"));
}

TEST_CASE("A move against the mirror may cost a little, but not a lot") {
  const auto first_with = [](double lead) {
    std::vector<Candidate> moves(3);
    moves[0].move = at("C5");
    moves[1].move = at("D5");
    moves[1].score_lead = -9;
    moves[2].move = at("E4");
    moves[2].score_lead = lead;
    prefer_against_mirror({at("D5"), at("E4")}, moves);
    return moves.front().move;
  };
  CHECK(first_with(-2) == at("E4"));
  CHECK(first_with(-5) == at("C5"));
}

TEST_CASE("The game does not end in a mirror") {
  Game game = game_with(kMirroredAfterTengen, 0.5);
  Search search({.seed = 1});
  SearchRequest request;
  request.color = Color::kWhite;
  request.limits.playouts = 100;
  while (game.board().stones(Color::kBlack).count() ==
         game.board().stones(Color::kWhite).count() + 1) {
    const Vertex move = choose_move(search, game, request, {}).move;
    REQUIRE_FALSE(move.is_pass());
    game.play({Color::kWhite, move});
    const Move image{Color::kBlack, {8 - move.x, 8 - move.y}};
    if (game.check(image) == Legality::kLegal) {
      game.play(image);
    }
  }
}

}  // namespace tobi
