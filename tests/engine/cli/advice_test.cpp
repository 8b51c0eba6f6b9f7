#include "engine/core/text/text.h"
#include "tests/engine/cli/playing.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

std::string play_from(std::string_view diagram, const std::string& flags, const std::string& typed,
                      const ConsoleStyle& style = {.echoes_input = true}) {
  const ScratchFolder folder;
  store_unfinished(folder.path(), game_from_diagram(diagram, kJapaneseRules, 0.5));
  return play_game(folder.path(), "--resume" + flags, typed, style);
}

constexpr std::string_view kSixMoves =
    "(;SZ[7]KM[9]RU[Chinese];B[dd];W[de];B[ee];W[ce];B[ef];W[cd])";

}  // namespace

TEST_CASE("A hint marks up to three moves, and gives their lines") {
  const std::string seen = play_game(std::nullopt, "--color black --playouts 60", "hint\n");
  const std::string best = seen.substr(seen.find("Hint: ") + 6, 2);
  CHECK(contains(seen, "\n1. " + best + " ("));
  CHECK(contains(seen, "): " + best + ' '));
  CHECK(contains(seen, "\n2. "));
  CHECK_FALSE(contains(seen, "\n4. "));
  CHECK(contains(seen, ". 1 "));
}

TEST_CASE("An estimate that rounds to nought is not called a draw") {
  CHECK(expected_lead_text(0) == "a close game");
  CHECK(expected_lead_text(-0.5) == "White by 0.5");
}

TEST_CASE("The score shows territories and dead stones on the board") {
  const std::string seen = play_from(kTwoTerritories, "", "score\n");
  CHECK(contains(seen, " 5 o b X X X O O O w 5"));
  CHECK(contains(seen, "Tobi expects Black by"));
}

TEST_CASE("The solver tells a group's status") {
  const std::string seen = play_from(kThreeToKill, "", "status a2\nstatus b6\nstatus b1\nstatus\n");
  CHECK(contains(seen, "White's group at A2 is unsettled."));
  CHECK(contains(seen, "Black to play kills White's group at A2 with B1."));
  CHECK(contains(seen, "White to play makes the group at A2 live with B1."));
  CHECK(contains(seen, " 1 . * . O"));
  CHECK(contains(seen, "Black's group at B6 is alive, whoever plays first."));
  CHECK(contains(seen, "There is no stone at B1."));
  CHECK(contains(seen, "Name one stone"));
}

TEST_CASE("The coach warns of a costly move, and asks only on a terminal") {
  const std::string asked = play_from(kThreeToKill, " --coach", "a1\ny\nb1\n", terminal_style());
  CHECK(contains(asked, "Coach: A1 loses about"));
  CHECK(contains(asked, "White's group at D1"));
  CHECK(contains(asked, "B1."));
  CHECK(contains(asked, "Take it back? (y/N)> y\n"));
  CHECK_FALSE(contains(asked, "Coach: B1"));
  CHECK(asked.find("Tobi p") > asked.find("> b1"));

  const std::string piped = play_from(kThreeToKill, " --coach", "a1\n");
  CHECK(contains(piped, "'undo' takes it back.\nTobi p"));
  CHECK_FALSE(contains(play_from(kThreeToKill, "", "a1\n"), "Coach"));
}

TEST_CASE("A hint has its reason") {
  CHECK(contains(play_from(kFiveInAtari, "", "hint\n"),
                 "Hint: H5. It saves your five stones at C5."));
}

TEST_CASE("The coach tells a beginner of a fresh atari") {
  Game game = game_from_diagram(R"(
    . . . . .
    . O . . .
    O X . . .
    . . . . .
    . . . . .)");
  play(game, "W C3");
  CHECK(atari_warning(Rank::kyu(25), game) ==
        "Coach: atari! Your stone at B3 has one liberty left, at B2.");
  CHECK_FALSE(atari_warning(Rank::kyu(5), game));
  play(game, "B E5, W A5");
  CHECK_FALSE(atari_warning(Rank::kyu(25), game));
}

TEST_CASE("A position is retried from a move, which undo does not pass") {
  const ScratchFolder folder;
  folder.write("game.sgf", kSixMoves);
  const std::string seen =
      play_game(folder.path(), "--from ./game.sgf --move 4", "undo\nb2\nundo\n");
  CHECK(contains(seen, "7x7 against Tobi at 30k, from move 4. Rules: chinese, komi 9."));
  CHECK(contains(seen, "White> undo\nYou have no move to take back."));
  const SavedGame saved = *archive_in(folder.path()).resume({});
  CHECK(saved.game.moves().size() == 3);
  CHECK(saved.given_moves == 3);
  CHECK(folder.read("game.sgf") == kSixMoves);

  CHECK(contains(play_game(folder.path(), "--from ./game.sgf --color white", ""), "Tobi plays"));
  CHECK_THROWS_WITH(play_game(folder.path(), "--from ./game.sgf --move 8", ""),
                    Catch::Matchers::EndsWith("there is no move 8, since the game has 6 moves"));
  CHECK_THROWS_AS(play_game(folder.path(), "--move 2", ""), UsageError);
  CHECK_THROWS_AS(play_game(folder.path(), "--from ./game.sgf --size 9", ""), UsageError);
}

TEST_CASE("A game with help leaves the standing alone, even if it is resumed") {
  const ScratchFolder folder;
  folder.write("game.sgf", kSixMoves);
  const auto play = [&](const std::string& flags, const std::string& typed) {
    return play_game(folder.path(), "--playouts 2 " + flags, typed);
  };
  const std::string even = "--size 7 --color black";
  CHECK_FALSE(contains(play(even + " --rank 5k --coach", "resign\n"), "Next game"));
  CHECK(contains(play(even, "resign\n"), "Tobi at 30k, even. You have lost 1 in a row"));
  for (const std::string typed : {"hint\n", "score\n", "d4\nstatus d4\n"}) {
    CHECK(contains(play(even, typed), "leaves your standing alone"));
    CHECK(contains(play("--resume", "resign\n"), "You have lost 1 in a row"));
  }
  CHECK(contains(play("--from ./game.sgf", "resign\n"), "You have lost 1 in a row"));
  CHECK(archive_in(folder.path()).updated_record().results.size() == 6);
}

}  // namespace tobi
