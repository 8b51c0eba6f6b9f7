#include "engine/core/match/match.h"

#include "tests/engine/conversation.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

Match match_as(Color color, int stones = 0) {
  return {new_match(9, kJapaneseRules, color, {Rank::kyu(20), sign(color) * stones}),
          quick_settings()};
}

TEST_CASE("A match goes by turns, and refuses what is out of turn") {
  Match match = match_as(Color::kBlack, 2);
  CHECK(match.game().komi() == 0.5);
  CHECK_THROWS_AS(match.play(at("E5")), Refusal);
  CHECK_THROWS_AS(match.resign(), Refusal);
  CHECK(match.let_tobi_move().at(0).starts_with("Tobi plays "));
  CHECK_FALSE(match.has_begun());
  CHECK_THROWS_AS(match.let_tobi_move(), Refusal);
  CHECK_THROWS_WITH(match.play(at("C3")), Catch::Matchers::StartsWith("C3 is occupied"));
  CHECK_THROWS_WITH(match.undo(1), "You have no move to take back.");

  match.play(at("A1"));
  match.let_tobi_move();
  CHECK(match.has_begun());
  match.undo(1);
  CHECK(match.game().moves().size() == 1);
  match.resign();
  CHECK(result_text(match.saved()) == "Tobi wins: White by resignation.");
}

TEST_CASE("Every kind of advice makes a game one with help, which is said once") {
  for (const std::function<Advice(Match&)>& ask : std::vector<std::function<Advice(Match&)>>{
           &Match::hint, &Match::score, [](Match& match) { return match.status(at("C3")); },
           [](Match& match) {
             return match.as_help({{}, {"A review."}});
           }}) {
    Match match = match_as(Color::kWhite, 2);
    CHECK(ask(match).lines.back() == kHelpNotice);
    CHECK(match.saved().had_help);
    CHECK(ask(match).lines.back() != kHelpNotice);
  }
  Match over = match_as(Color::kBlack);
  over.resign();
  over.as_help({});
  CHECK_FALSE(over.saved().had_help);
}

TEST_CASE("The count can be corrected, left to play on, or accepted") {
  Game game = game_from_diagram(R"(
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . O . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .)",
                                kJapaneseRules, 0.5);
  play(game, "B pass, W pass");
  Match match({.game = game}, quick_settings());
  CHECK(match.count().black_lead() == 7.5);
  match.correct(at("E1"));
  CHECK(match.count().with_status(PointStatus::kDead).size() == 8);
  match.correct(at("E7"));
  CHECK_THROWS_WITH(match.correct(at("A1")), "There is no stone at A1.");

  Match other({.game = game}, quick_settings());
  other.play_on();
  CHECK(other.phase() == Match::Phase::kPersonToMove);
  match.accept_count();
  CHECK(result_text(match.saved()) == "You win: Black by 7.5.");
}

}  // namespace
}  // namespace tobi
