#include <algorithm>

#include "engine/cli/wrapping.h"
#include "tests/engine/cli/playing.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

// What is in sight at the last prompt.
std::string last_screen(const std::string& seen) {
  const std::vector<std::string> lines = split(seen.substr(0, seen.rfind("> ")), "\n");
  std::string screen;
  for (auto line = lines.end() - ScreenSize{}.rows; line != lines.end(); ++line) {
    CHECK(shown_width(*line) < ScreenSize{}.columns);
    screen += *line + '\n';
  }
  return screen;
}

}  // namespace

TEST_CASE("Text wraps at words") {
  using Lines = std::vector<std::string>;
  CHECK(wrapped("", 9) == Lines{""});
  CHECK(wrapped("  one two three four", 9) == Lines{"  one two", "  three", "  four"});
  CHECK(wrapped("in /a/long/path now", 9) == Lines{"in", "/a/long/path", "now"});
  CHECK(wrapped("été été x", 7) == Lines{"été été", "x"});
  CHECK(wrapped("a b   c de", 7) == Lines{"a b", "c de"});
  CHECK(wrapped("ab \x1b[1m X \x1b[0m c", 5) == Lines{"ab", "\x1b[1m X \x1b[0m c"});
}

TEST_CASE("On 19x19 at 80x24, the whole board stays in sight with Tobi's move, or a hint") {
  const ScratchFolder folder;
  for (const bool has_color : {false, true}) {
    ConsoleStyle style = terminal_style();
    style.has_color = style.has_unicode = has_color;
    for (const auto& [typed, news] : {std::pair{"d4\n", "Tobi plays"}, {"d4\nhint\n", "Hint: "}}) {
      const std::string screen = last_screen(
          play_game(folder.path(), "--size 19 --color black --playouts 2", typed, style));
      CHECK(contains(screen, news));
      CHECK(screen.find("A B C") < screen.rfind("A B C"));
    }
  }
}

TEST_CASE("Only a person at a terminal is asked about resigning and the review") {
  const ScratchFolder folder;
  const std::string flags = "--size 5 --color black --playouts 2";
  const std::string asked =
      play_game(folder.path(), flags, "resign\n\nc3\nresign\nmaybe\nyes\ny\n", terminal_style());
  CHECK(asked.find("Resign this game?") < asked.find("Tobi plays"));
  CHECK(contains(asked, "Type 'yes' or 'no'."));
  CHECK(asked.find("Result: W+R") < asked.find("Review the game now?"));
  CHECK(contains(asked, "Reviewing"));
  const std::string piped = play_game(folder.path(), flags, "c3\nresign\n");
  CHECK(contains(piped, "Result: W+R"));
  CHECK_FALSE(contains(piped, "?"));
}

TEST_CASE("Words after a command are used or refused") {
  const ScratchFolder folder;
  const std::string seen = play_game(folder.path(), "--size 19 --color black",
                                     "a1\nt 19\na19\nundo 2\nundo 2\nundo x\nundo 0\nd1 2\npass 1\n"
                                     "resign now\nhint 2\nquit it\nhelp\n");
  CHECK(contains(seen, "You have only 1 move to take back."));
  CHECK(contains(seen, "'undo' takes a number of your moves, not 'x'."));
  for (const std::string word : {"d1", "pass", "resign", "hint", "quit"}) {
    CHECK(contains(seen, "'" + word + "' takes nothing after it"));
  }
  CHECK(archive_in(folder.path()).resume({})->game.moves().size() == 2);
}

TEST_CASE("Tobi does not ask for a pass that it has had") {
  const ScratchFolder folder;
  store_unfinished(folder.path(), game_from_diagram(kTwoTerritories, kJapaneseRules, 9.5));
  const std::string seen = play_game(folder.path(), "--resume", "pass\ndone now\nok\n");
  CHECK(contains(seen, "Tobi passes.\nBoth have passed"));
  CHECK(contains(seen, "'done' takes nothing after it"));
  CHECK(contains(seen, "'ok' is not 'done'"));
}

TEST_CASE("Leaving a game that could not be saved says so, and a terminal offers a copy") {
  const ScratchFolder folder;
  folder.write("games", "in the way");
  const std::string save = "save " + (folder.path() / "copy.sgf").string() + '\n';
  CHECK(play_game(folder.path(), "--color black", "e5\nquit\n")
            .ends_with("quit\nThis game could not be saved, and you will not be able to go back to "
                       "it.\n"));
  play_game(folder.path(), "--color black", "e5\nquit\n" + save, terminal_style());
  CHECK(contains(folder.read("copy.sgf"), "B[ee]"));
  std::filesystem::remove(folder.path() / "copy.sgf");
  CHECK(contains(play_game(folder.path(), "--color black", save + "quit\n"), "Your only copy is"));
}

}  // namespace tobi
