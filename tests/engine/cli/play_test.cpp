#include <fstream>
#include <future>
#include <map>
#include <set>

#include "rules/record/sgf_file.h"
#include "tests/engine/cli/playing.h"
#include "tests/support/diagram.h"
#include "tests/support/positions.h"

namespace tobi {
namespace {

namespace fs = std::filesystem;

std::string bytes_of(const fs::path& file) {
  return read_sgf_file(file.string());
}

}  // namespace

TEST_CASE("A newcomer gets Black on 9x9 against the gentlest rank, with no nigiri") {
  const ScratchFolder folder;
  const std::string seen = play_game(folder.path(), "", "e5\n");
  CHECK(contains(seen, "9x9 against Tobi at 30k, even. Rules: japanese, komi 6.5."));
  CHECK(contains(seen, "Tobi plays"));
  CHECK_FALSE(contains(seen, "or even"));
}

TEST_CASE("A right call at nigiri takes Black") {
  const ScratchFolder folder;
  std::set<bool> takes_black;
  for (const std::string call : {"odd", "EVEN"}) {
    const std::string seen = play_game(folder.path(), "--rank 30k", "what\n" + call + '\n');
    CHECK(contains(seen, "Type 'odd' or 'even'."));
    const bool is_odd = std::stoi(seen.substr(seen.find("Tobi held ") + 10)) % 2 == 1;
    CHECK(contains(seen, "so you take Black") == (is_odd == (call == "odd")));
    CHECK(contains(seen, "Tobi plays") == contains(seen, "you take White"));
    takes_black.insert(contains(seen, "so you take Black"));
  }
  CHECK(takes_black.size() == 2);
}

TEST_CASE("With a handicap the weaker side takes Black, and White moves first") {
  const std::string seen = play_game(std::nullopt, "--handicap 3", "");
  CHECK(contains(seen, "games are not kept"));
  CHECK(contains(seen, "with 3 stones for you. Rules: japanese, komi 0.5."));
  CHECK(seen.find("Tobi plays") < seen.find("Black> "));
  const std::string giving = play_game(std::nullopt, "--handicap 2 --color white", "");
  CHECK(contains(giving, "with 2 stones for Tobi"));
  CHECK_FALSE(contains(giving, "Tobi plays"));
}

TEST_CASE("An illegal move is explained, and changes nothing") {
  const ScratchFolder folder;
  Game game = game_from_diagram(R"(
    . O . . .
    O . . . .
    . X O . .
    X . X O .
    . X O . .)",
                                kJapaneseRules);
  play(game, "W B2");
  store_unfinished(folder.path(), game);
  const std::string seen = play_game(folder.path(), "--resume", "b2\na5\nc2\nf1\ni3\nundo\n");
  for (const char* reason : {"B2 is occupied", "A5 would be suicide", "C2 would take the ko back",
                             "F1 is off the board", "'i3' is no move", "no move to take back"}) {
    CAPTURE(reason);
    CHECK(contains(seen, reason));
  }
  CHECK(archive_in(folder.path()).resume({})->game.moves() == game.moves());
}

TEST_CASE("A game is saved after every move, and resumed on its own terms") {
  const ScratchFolder folder;
  const std::string copy = (folder.path() / "a copy.sgf").string();
  const std::string seen =
      play_game(folder.path(), "--color black --rank 9k --size 7",
                "a1\ng7\nundo\nhint\nscore\nhelp\nsave " + copy + "\nquit\nd4\n");
  CHECK(contains(seen, "Hint: "));
  CHECK(contains(seen, "Tobi expects"));
  CHECK(contains(seen, "resign  Give up"));
  const SavedGame saved = *archive_in(folder.path()).resume({});
  CHECK(saved.game.moves().size() == 2);
  CHECK(saved.game.stone_at(at("A1")) == Color::kBlack);
  CHECK(bytes_of(copy) == write_saved_game(saved));

  const std::string resumed = play_game(folder.path(), "--resume", "save " + copy + "\nresign\n");
  CHECK(contains(resumed, "7x7 against Tobi at 9k"));
  CHECK(contains(resumed, "would be overwritten and lost"));
  CHECK(contains(resumed, "Result: W+R. Tobi wins."));
  CHECK_THROWS_WITH(play_game(folder.path(), "--resume", ""),
                    "there is no unfinished game to resume");
}

TEST_CASE("At the end the player may correct the dead stones, or play on") {
  const ScratchFolder folder;
  Game game = game_from_diagram(kTwoTerritories, kJapaneseRules, 9.5);
  play(game, "B pass, W pass");
  store_unfinished(folder.path(), game);
  const std::string seen = play_game(folder.path(), "--resume", "a5\nb5\nplay\npass\ndone\n");
  CHECK(contains(seen, "Dead stones: A5. The count: Black by 0.5."));
  CHECK(contains(seen, "Dead stones: none. The count: White by"));
  CHECK(contains(seen, "There is no stone at B5."));
  CHECK(contains(seen, "Black> pass\nTobi passes."));
  CHECK(contains(seen, "plus komi 9.5"));
  CHECK(contains(seen, "Result: B+0.5. You win!"));
}

TEST_CASE("A standing is kept for each player and board size, by games on its terms") {
  const ScratchFolder folder;
  const auto lose = [&](const std::string& flags) {
    return play_game(folder.path(), "--streak 3 --color black " + flags, "resign\n");
  };
  lose("");
  CHECK(contains(lose(""), "You have lost 2 in a row"));
  CHECK(contains(lose("--rank max"), "You have lost 2 in a row"));
  CHECK(contains(lose("--size 13"), "You have lost 1 in a row"));
  CHECK(contains(lose("--player ../Ann]\\"), "You have lost 1 in a row"));
  CHECK(fs::exists(folder.path() / "players" / "%2e%2e%2f%41nn%5d%5c.json"));
  CHECK(contains(lose(""), "Next game: Tobi at 30k, with the first move for you."));
  CHECK(contains(play_game(folder.path(), "", ""),
                 "with the first move for you. Rules: japanese, komi 0.5"));
}

TEST_CASE("Files of format version 1 open whole") {
  const ScratchFolder folder;
  fs::copy(TOBI_SOURCE_DIR "/tests/engine/cli/version-1", folder.path(),
           fs::copy_options::recursive);
  const std::string seen = play_game(folder.path(), "--resume", "resign\n");
  CHECK(contains(seen, " 7 . .(O). . . X . . 7"));
  CHECK(contains(seen, "Next game: Tobi at 18k, with 3 stones for you."));
  CHECK(archive_in(folder.path()).updated_record().results.size() == 2);
}

TEST_CASE("A standing at either end of the earlier ranks keeps its terms") {
  const ScratchFolder folder;
  fs::create_directory(folder.path() / "players");
  folder.write("players/player.json", R"({"format": "tobi-player", "version": 1, "games": [],
    "standings": [{"size": 5, "rank": "25k", "handicap": 2, "streak": 0},
                  {"size": 6, "rank": "1d", "handicap": 0, "streak": 3},
                  {"size": 7, "rank": "max", "handicap": 0, "streak": -1}]})");
  for (const auto& [size, terms] : {std::pair{"5", "Tobi at 25k, with 2 stones for you"},
                                    {"6", "Tobi at 1d, even"},
                                    {"7", "Tobi at full strength, even"}}) {
    const std::string seen =
        play_game(folder.path(), std::string("--color black --size ") + size, "resign\n");
    CHECK(contains(seen, std::string("against ") + terms));
    CHECK(contains(seen, std::string("Next game: ") + terms));
  }
}

TEST_CASE("A damaged record is reported and kept, and no result is lost meanwhile") {
  const ScratchFolder folder;
  play_game(folder.path(), "--color black", "resign\n");
  const fs::path file = folder.path() / "players" / "player.json";
  const std::string good = bytes_of(file);
  const auto replaced = [&](std::string_view from, std::string_view to) {
    return std::string(good).replace(good.find(from), from.size(), to);
  };
  for (const std::string& bad :
       {good.substr(0, 40), std::string(), replaced("30k", "99k"),
        replaced("\"version\": 1", "\"version\": 2"), replaced("games", "gams")}) {
    std::ofstream(file, std::ios::binary) << bad;
    CHECK(
        contains(play_game(folder.path(), "--color black", "resign\n"), "Cannot use your record"));
    CHECK(bytes_of(file) == bad);
  }
  std::ofstream(file, std::ios::binary) << good;
  CHECK(archive_in(folder.path()).updated_record().results.size() == 6);
}

TEST_CASE("A damaged game is reported and kept, and an earlier one is resumed") {
  const ScratchFolder folder;
  play_game(folder.path(), "--color black --size 5", "");
  const std::string cut = write_saved_game(*archive_in(folder.path()).resume({})).substr(0, 50);
  folder.write("games/cut.sgf", cut);
  const std::string seen = play_game(folder.path(), "--resume", "c3\n");
  CHECK(contains(seen, "cut.sgf: "));
  CHECK(contains(seen, "5x5 against"));
  CHECK(folder.read("games/cut.sgf") == cut);
}

TEST_CASE("A game goes on when it cannot be saved, and says so") {
  const ScratchFolder folder;
  folder.write("games", "in the way");
  const std::string seen = play_game(folder.path(), "--color black", "e5\n");
  CHECK(contains(seen, "Cannot save the game"));
  CHECK(contains(seen, "Tobi plays"));
  CHECK_FALSE(contains(seen, "is saved"));
}

TEST_CASE("Games at the same time all count, and no game is resumed twice") {
  const ScratchFolder folder;
  std::array<std::future<std::string>, 8> games;
  for (auto& game : games) {
    game = std::async(std::launch::async,
                      [&] { return play_game(folder.path(), "--color black", "resign\n"); });
  }
  for (auto& game : games) {
    CHECK(contains(game.get(), "Tobi wins"));
  }
  CHECK(read_record(folder.read("players/player.json")).results.size() == games.size());

  play_game(folder.path(), "--color black", "");
  Archive first = archive_in(folder.path());
  CHECK(first.resume({}));
  CHECK_THROWS(play_game(folder.path(), "--resume", ""));
}

#ifndef _WIN32
TEST_CASE("The data folder is XDG's, or else in the home folder") {
  const ScratchFolder folder;
  std::map<std::string, std::string> environment{
      {"HOME", "/home/ann"}, {"LOCALAPPDATA", folder.path().string()}, {"XDG_DATA_HOME", "data"}};
  const auto chosen = [&] {
    return data_folder([&](const char* name) { return environment[name]; });
  };
  CHECK(chosen() == fs::path("/home/ann/.local/share/tobi"));
  environment["XDG_DATA_HOME"] = "/data";
  CHECK(chosen() == fs::path("/data/tobi"));
  environment.clear();
  CHECK_FALSE(chosen());
}

TEST_CASE("New data folders are for their owner alone, and old ones keep their mode") {
  const ScratchFolder folder;
  const fs::perms open = fs::perms::owner_all | fs::perms::group_read | fs::perms::group_exec;
  fs::permissions(folder.path(), open);
  store_unfinished(folder.path() / "share/tobi", Game(9, kJapaneseRules, 6.5));
  for (const char* made : {"share", "share/tobi", "share/tobi/games", "share/tobi/locks"}) {
    CHECK((fs::status(folder.path() / made).permissions() & fs::perms::all) ==
          fs::perms::owner_all);
  }
  CHECK((fs::status(folder.path()).permissions() & fs::perms::all) == open);
}
#endif

TEST_CASE("Colour and Unicode appear only where the terminal has them") {
  const auto seen = [](const ConsoleStyle& style) {
    return play_game(std::nullopt, "--handicap 2", "", style);
  };
  const auto is_plain = [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); };
  CHECK(std::ranges::all_of(seen({}), is_plain));
  CHECK(contains(seen({.has_color = true}), "\x1b[38;5;16mX"));
  CHECK(contains(seen({.has_color = true, .has_unicode = true}), "\x1b[38;5;231m●"));
}

}  // namespace tobi
