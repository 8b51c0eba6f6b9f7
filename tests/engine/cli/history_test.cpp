#include "tests/engine/cli/playing.h"

namespace tobi {
namespace {

std::string history_in(const ScratchFolder& folder, std::vector<std::string> flags = {}) {
  std::ostringstream out;
  std::ostringstream progress;
  flags.insert(flags.end(), {"--playouts", "2"});
  run_command("history", flags, out, progress, std::cin, folder.path());
  return out.str();
}

}  // namespace

TEST_CASE("The history lists results, ranks and points lost, board by board") {
  const ScratchFolder folder;
  CHECK(contains(history_in(folder), "no finished game"));
  std::filesystem::create_directory(folder.path() / "players");
  folder.write("players/player.json", R"({"format": "tobi-player", "version": 1,
    "standings": [{"size": 9, "rank": "18k", "handicap": 0, "streak": 2}],
    "games": [
      {"size": 9, "rank": "20k", "handicap": 2, "outcome": -1, "file": "2026-01-01-1", "points_lost": 4},
      {"size": 13, "rank": "max", "handicap": 9, "outcome": 0, "file": "renamed"},
      {"size": 9, "rank": "20k", "handicap": 1, "outcome": 1, "file": "2026-01-02-1", "points_lost": 3},
      {"size": 9, "rank": "9k", "handicap": 0, "outcome": 1, "file": "2026-01-03-1", "points_lost": 0.5, "help": true},
      {"size": 9, "rank": "18k", "handicap": 0, "outcome": 1, "file": "2026-01-04-1", "points_lost": 2.5},
      {"size": 9, "rank": "18k", "handicap": 0, "outcome": 1, "file": "2026-01-05-1", "points_lost": 1.5}]})");
  CHECK(history_in(folder) == R"(9x9: won 4 of 5 games
Date        Tobi  Stones  You             Points lost a move
2026-01-01   20k       2  lost              4.0 ########
2026-01-02   20k       1  won               3.0 ######
2026-01-03    9k       0  won, with help    0.5 #
2026-01-04   18k       0  won               2.5 #####
2026-01-05   18k       0  won               1.5 ###
Points lost a move, without help: 3.5 in the first 2 games, 2.0 in the last 2.
Next game: Tobi at 18k, even. You have won 2 in a row on these terms.

13x13: won 0 of 1 game
Date        Tobi  Stones  You             Points lost a move
             max       9  drew
)");
  const std::string last = history_in(folder, {"--size", "9", "--games", "1"});
  CHECK(contains(last, "2026-01-05"));
  CHECK_FALSE(contains(last, "2026-01-04"));
  CHECK_FALSE(contains(last, "13x13"));
}

TEST_CASE(
    "Points lost are recorded when a game ends, and worked out for a record that lacks them") {
  const ScratchFolder folder;
  play_game(folder.path(), "--color black --rank 5k", "a1\nj9\na9\nj1\na5\nresign\n");
  CHECK(archive_in(folder.path()).updated_record().results.at(0).points_lost > 5);
  const std::string recorded = history_in(folder);
  CHECK(contains(recorded, "Habits in 1 game"));
  CHECK_FALSE(archive_in(folder.path()).updated_record().results.at(0).lessons.value().empty());
  std::filesystem::remove_all(folder.path() / "players");
  CHECK(history_in(folder) == recorded);
}

}  // namespace tobi
