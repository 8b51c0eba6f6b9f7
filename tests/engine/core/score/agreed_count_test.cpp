#include "engine/core/score/agreed_count.h"

#include "engine/core/match/saved_game.h"
#include "engine/core/score/score_sheet.h"
#include "rules/record/sgf_reader.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

Game with_one_dead_stone() {
  Game game = game_from_diagram(R"(
      . . . X O . .
      . X . X O . .
      . X O X O . .
      . X . X O . .
      . . X X O . .
      . . . X O . .
      . . . X O . .)",
                                kJapaneseRules, 6.5);
  play(game, "B pass, W pass");
  return game;
}

}  // namespace

TEST_CASE("A count that the player has corrected is stored with the game") {
  SavedGame saved{with_one_dead_stone()};
  const FinalCount proposed = agreed_count(saved.game, std::nullopt);
  REQUIRE(dead_stones_in(proposed) == points("C5"));
  const FinalCount corrected = final_count(saved.game, PointSet());
  saved.territory = territory_of(saved.game, corrected);
  const std::string sgf = write_saved_game(saved);
  CHECK(contains(sgf, "TW["));

  SavedGame again = read_saved_game(sgf);
  CHECK(agreed_count(again.game, again.territory).black_lead() == corrected.black_lead());
  CHECK(corrected.black_lead() < proposed.black_lead());
  CHECK(score_record(parse_sgf(sgf), {}).count.black_lead() == corrected.black_lead());
  again.territory.reset();
  CHECK_FALSE(contains(write_saved_game(again), "TW["));
}

TEST_CASE("A count is explained from the dead stones to the sums") {
  const Game game = with_one_dead_stone();
  const std::vector<Exhibit> steps = count_steps(game, final_count(game));
  REQUIRE(steps.size() == 5);
  CHECK(steps[0].marks == BoardMarks{{at("C5"), 'o'}});
  CHECK(steps[1].lines[0] == "Black surrounds 17 points, with those under the dead stones.");
  CHECK(steps[4].lines ==
        std::vector<std::string>{"Black has 17 of territory + 1 for prisoners = 18.",
                                 "White has 14 of territory + 6.5 komi = 20.5.",
                                 "The result: White by 2.5."});
}

TEST_CASE("A side with more prisoners to fill in than territory has no negative total") {
  const Game game = with_one_dead_stone();
  FinalCount count = final_count(game);
  count.sides[index(Color::kWhite)].prisoners = 29;
  const SideSheet black = side_sheet(game, count, Color::kBlack);
  CHECK(black.total >= 0);
  CHECK(black.total - side_sheet(game, count, Color::kWhite).total == count.black_lead());
}

}  // namespace tobi
