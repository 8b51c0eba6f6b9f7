#include "engine/cli/terminal_practice.h"
#include "engine/core/practice/built_in.h"
#include "tests/engine/cli/playing.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

struct Sitting {
  Sitting(const std::optional<std::filesystem::path>& folder, std::vector<std::string> flags,
          const std::string& typed) {
    std::istringstream in(typed);
    std::ostringstream out;
    flags.insert(flags.end(), {"--seed", "1", "--threads", "1", "--playouts", "8"});
    status = run_command("practice", flags, out, out, in, folder);
    seen = out.str();
  }

  std::string seen;
  int status;
};

practice::Notebook stored_in(const ScratchFolder& folder) {
  return practice::read_notebook(folder.read("practice/player.json"));
}

constexpr std::string_view kBook =
    "(;SZ[9]C[Kill \x1b[2J\\]it.]AB[ag][bg][cg][dg][eg][eh][ei]AW[ah][bh][ch][dh][di];B[bi])\n"
    "(;SZ[9]AB[zz]AW[aa])\n"
    "(;SZ[9]AW[ag][bg][cg][dg][eg][eh][ei]AB[ah][bh][ch][dh][di];B[bi])";

}  // namespace

TEST_CASE("A newcomer gets the easiest problems, and a miss is stored even if they leave") {
  const ScratchFolder folder;
  const Sitting first(folder.path(), {}, "z9\nfoo\nhint now\nhelp\nskip\npass\n");
  for (const char* line :
       {"Problem 1, 30k", "Z9 is off the board.", "'foo' is no move or command.",
        "'hint' takes nothing after it", "Problem 2, ", "That fails.", "You solved 0 of 1"}) {
    CHECK(contains(first.seen, line));
  }
  REQUIRE(stored_in(folder).cards.size() == 1);

  practice::Notebook notebook = stored_in(folder);
  notebook.cards[0].due -= std::chrono::days(1);
  folder.write("practice/player.json", write_notebook(notebook));
  const Sitting next_day(folder.path(), {"--problems", "1"}, "answer\n");
  CHECK(contains(next_day.seen, ", once more"));
  CHECK(contains(next_day.seen, "White to play."));
  CHECK(contains(next_day.seen, "This problem comes back tomorrow."));
}

TEST_CASE("The level and the theme can be chosen") {
  const ScratchFolder folder;
  const Sitting sitting(folder.path(), {"--rank", "8k", "--theme", "ladder"}, "hint\n");
  CHECK(contains(sitting.seen, "it is about ladders"));
  CHECK(stored_in(folder).skill() == 22);
  CHECK(contains(Sitting(folder.path(), {"--theme", "sente"}, "").seen,
                 "There is no problem about that"));
  const Sitting refused(folder.path(), {"--theme", "magic"}, "");
  CHECK(refused.status == 2);
  CHECK(contains(refused.seen, "snapback"));
}

TEST_CASE("A book is worked through, past a damaged problem and a missing file") {
  const ScratchFolder folder;
  folder.write("book.sgf", kBook);
  const std::string book = (folder.path() / "book.sgf").string();
  const Sitting sitting(folder.path(), {book + 'x', book}, "b1\nb 1\n");
  CHECK(sitting.status == 1);
  CHECK(contains(sitting.seen, "tobi practice: " + book + "x: "));
  CHECK(contains(sitting.seen, "tobi practice: " + book + ": line 2, "));
  CHECK(contains(sitting.seen, "Problem 3 of "));
  CHECK(contains(sitting.seen, "You solved 2 of 2"));
  CHECK_FALSE(contains(sitting.seen, "\x1b"));
  CHECK(folder.read("book.sgf") == kBook);
  CHECK_FALSE(contains(Sitting(folder.path(), {book, "--start", "3"}, "").seen, "Problem 1 of"));
  CHECK(contains(Sitting(folder.path(), {book, "--start", "4"}, "").seen, "has only 3 problems"));
}

TEST_CASE("A game that was played here gives its problems once, and its habits to the history") {
  const ScratchFolder folder;
  Game game = game_from_diagram(kThreeToKill);
  play(game, "B pass, W B1");
  SavedGame saved{game, "player", Color::kBlack, {}, 4, "2026-01-01", "W+R"};
  REQUIRE(archive_in(folder.path()).save(saved));
  const Sitting first(folder.path(), {"--problems", "1"}, "b1\n");
  CHECK(contains(first.seen, "Move 1 of your game of 20"));
  CHECK(contains(first.seen, "Right! It kills White's group"));
  CHECK(contains(first.seen, "comes back in 3 days"));
  CHECK_FALSE(contains(Sitting(folder.path(), {}, "").seen, "your game"));

  std::ostringstream out;
  run_command("history", {}, out, out, std::cin, folder.path());
  CHECK(contains(out.str(), "Work on life and death"));
  CHECK_FALSE(contains(out.str(), "Reviewing"));
}

TEST_CASE("A damaged store is reported and left alone, and practice goes on") {
  const ScratchFolder folder;
  std::filesystem::create_directory(folder.path() / "practice");
  const std::string damaged =
      GENERATE("{\"format\": \"tobi-prac", "", R"({"format": "tobi-practice", "version": 2})");
  folder.write("practice/player.json", damaged);
  const Sitting sitting(folder.path(), {"--problems", "2"}, "answer\nanswer\n");
  CHECK(contains(sitting.seen, "Cannot use your practice store, "));
  CHECK(contains(sitting.seen, "You solved 0 of 2"));
  CHECK(folder.read("practice/player.json") == damaged);
  CHECK(contains(Sitting(std::nullopt, {"--problems", "1"}, "answer\n").seen,
                 "There is no home folder"));
}

TEST_CASE("A result that could not be saved is saved with the next, beside another program's") {
  const ScratchFolder folder;
  const auto miss = [](int number) {
    return [number](practice::Notebook& notebook) {
      notebook.record(practice::built_in_exercises().at(number), false,
                      practice::read_day("2027-01-01"));
    };
  };
  std::vector<std::string> warnings;
  Archive archive(folder.path(), "player",
                  [&](const std::string& warning) { warnings.push_back(warning); });
  folder.write("practice", "a file in the folder's place");
  CHECK(archive.changed_notebook(miss(0)).cards.size() == 1);
  CHECK(warnings.at(0).starts_with("Cannot update your practice store"));
  std::filesystem::remove(folder.path() / "practice");
  archive_in(folder.path()).changed_notebook(miss(1));
  archive.changed_notebook(miss(2));
  CHECK(stored_in(folder).cards.size() == 3);
}

}  // namespace tobi
