#include <future>

#include "engine/system/files.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_writer.h"
#include "tests/engine/cli/playing.h"
#include "tests/support/annotated.h"

namespace tobi {
namespace {

std::string only_game_in(const ScratchFolder& folder) {
  return "games/" +
         std::filesystem::directory_iterator(folder.path() / "games")->path().filename().string();
}

TEST_CASE("Whatever is written into a saved game stays, however the game goes on") {
  Random random(GENERATE(range(0, 20)));
  SavedGame saved{Game(9, kJapaneseRules, 6.5), "player", Color::kBlack, {}, 4, "2026-01-01", ""};
  std::vector<std::string> notes{"before the game", "a second game"};
  saved = read_saved_game(notes[0] + '\n' + write_saved_game(saved) + "(;C[" + notes[1] + "])");
  for (int round = 0; round < 6; ++round) {
    for (std::uint32_t undone = random.below(5); undone > 0; --undone) {
      saved.game.undo();
    }
    for (std::uint32_t played = random.below(6); played > 0; --played) {
      const std::vector<Vertex> empty = to_vertices(saved.game.board().empty());
      saved.game.play({saved.game.to_move(), empty[random.below(empty.size())]});
    }
    const std::string text = write_saved_game(saved);
    CAPTURE(text);
    REQUIRE(holds_each_once(text, notes));
    SgfReader reader(text);
    SgfTree tree = reader.next().value();
    std::ranges::move(annotate(tree, random), std::back_inserter(notes));
    const auto [before, after] = reader.surroundings();
    const SavedGame read = read_saved_game(std::string(before) + write_sgf(tree).append(after));
    REQUIRE(read.game.moves() == saved.game.moves());
    REQUIRE(read.game.to_move() == saved.game.to_move());
    saved = read;
  }
}

TEST_CASE("A note that is added while the game is being played stays too") {
  const ScratchFolder folder;
  Archive archive = archive_in(folder.path());
  SavedGame saved{Game(9, kJapaneseRules, 6.5), "player", Color::kBlack, {}, 4, "2026-01-01", ""};
  archive.save(saved);
  const std::string file = only_game_in(folder);
  folder.write(file, folder.read(file).insert(2, "C[my plan]"));
  saved.game.play({Color::kBlack, {4, 4}});
  archive.save(saved);
  CHECK(contains(folder.read(file), "C[my plan]"));
  CHECK(contains(folder.read(file), ";B[ee]"));
}

TEST_CASE("A game counts once, whatever its file is called") {
  const ScratchFolder folder;
  play_game(folder.path(), "--color black --rank 5k", "a1\nresign\n");
  const std::string file = only_game_in(folder);
  std::string text = folder.read(file);
  if (GENERATE(false, true)) {
    const std::size_t id = text.find("TOBII");  // Version 0.22.0 wrote none.
    folder.write(file, text.erase(id, text.find(']', id) + 1 - id));
  }
  const auto games = [&] { return archive_in(folder.path()).updated_record().results.size(); };
  folder.write("games/my copy.sgf", text);
  CHECK(games() == 1);
  std::filesystem::rename(folder.path() / file, folder.path() / "games/renamed.sgf");
  CHECK(games() == 1);
  std::filesystem::remove_all(folder.path() / "players");
  CHECK(games() == 1);
  play_game(folder.path(), "--color black --rank 5k", "a1\nresign\n");
  CHECK(games() == 2);
}

TEST_CASE("A record keeps the fields that someone has added, and a deep one is only reported") {
  const ScratchFolder folder;
  play_game(folder.path(), "--color black --rank 5k", "resign\n");
  std::string record = folder.read("players/player.json");
  record.insert(record.find("\"outcome\""), R"("why": "tired", )").insert(1, R"("club": "Kiel",)");
  folder.write("players/player.json", record);
  play_game(folder.path(), "--color black --rank 5k", "resign\n");
  CHECK(contains(folder.read("players/player.json"), "tired"));
  CHECK(contains(folder.read("players/player.json"), "Kiel"));

  record.insert(record.find("\"outcome\":") + 10, std::string(500'000, '['));
  folder.write("players/player.json", record);
  CHECK(
      contains(play_game(folder.path(), "--color black", "resign\n"), "nested more than 16 deep"));
  CHECK(folder.read("players/player.json") == record);
}

TEST_CASE("A folder that cannot be written still shows its games") {
  const ScratchFolder folder;
  play_game(folder.path(), "--color black --rank 5k", "resign\n");
  std::filesystem::remove_all(folder.path() / "locks");
  folder.write("locks", "");  // Permissions would not stop root.
  CHECK(archive_in(folder.path()).updated_record().results.size() == 1);
}

TEST_CASE("The draft of a killed program is removed, but not that of a living one") {
  const ScratchFolder folder;
  for (const char* name : {".tobi-1", ".tobi-2", ".tobi-notes"}) {
    folder.write(name, "text");
  }
  for (const char* name : {".tobi-1", ".tobi-notes"}) {
    std::filesystem::last_write_time(
        folder.path() / name,
        std::filesystem::file_time_type::clock::now() - std::chrono::hours(2));
  }
  save_file(folder.path() / "game.sgf", "");
  CHECK_FALSE(std::filesystem::exists(folder.path() / ".tobi-1"));
  CHECK(std::filesystem::exists(folder.path() / ".tobi-2"));
  CHECK(std::filesystem::exists(folder.path() / ".tobi-notes"));
}

TEST_CASE("Programs that draw the same number get different files") {
  const ScratchFolder folder;
  folder.write("game-7.sgf", "text");
  CHECK(create_numbered_file(folder.path() / "game-", ".sgf", 7).filename() == "game-8.sgf");
  CHECK(create_numbered_file(folder.path() / "game-", ".sgf", 7).filename() == "game-9.sgf");
  CHECK(folder.read("game-7.sgf") == "text");
}

TEST_CASE("Programs that save in one folder at once all get their files whole") {
  const ScratchFolder folder;
  std::array<std::future<int>, 8> losses;
  for (char name = 'a'; auto& lost : losses) {
    lost = std::async(std::launch::async, [&, file = std::string(1, name++)] {
      int count = 0;
      for (int turn = 0; turn < 50; ++turn) {
        const std::string text = file + std::to_string(turn);
        save_file(folder.path() / file, text);
        count += folder.read(file) != text ? 1 : 0;
      }
      return count;
    });
  }
  for (auto& lost : losses) {
    CHECK(lost.get() == 0);
  }
}

}  // namespace
}  // namespace tobi
