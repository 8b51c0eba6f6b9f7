#include "engine/core/match/backup.h"

#include "tests/engine/cli/playing.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

std::string backup_says(const ScratchFolder& home, const std::string& command,
                        const std::vector<std::string>& arguments, int status = 0) {
  std::ostringstream out;
  CHECK(run_command(command, arguments, out, out, std::cin, home.path()) == status);
  return out.str();
}

}  // namespace

TEST_CASE("A backup brings the games and the standing to another computer, once") {
  const ScratchFolder home;
  const ScratchFolder other;
  play_game(home.path(), "--color black --rank 12k", "e5\nc3\nresign\n");
  play_game(other.path(), "--color black --size 7", "d4\nresign\n");
  const std::string file = (home.path() / "all.json").string();
  backup_says(home, "export", {file});
  CHECK(contains(backup_says(home, "export", {file}, 1), "--force"));

  CHECK(contains(backup_says(other, "import", {file}), "with 1 new game."));
  CHECK(contains(backup_says(other, "import", {file}), "nothing new"));
  const PlayerRecord record = archive_in(other.path()).updated_record();
  CHECK(record.results.size() == 2);
  CHECK(record.standings.contains(7));
  CHECK(record.standings.contains(9));
  CHECK(contains(backup_says(other, "import", {file, "--player", "Ann"}), "with 1 new game."));
  CHECK(contains(backup_says(other, "export", {"-", "--player", "Ann"}), "PB[Ann]"));
}

TEST_CASE("A backup that differs under one name replaces nothing") {
  const Restored restored = restore_backup(
      {{"page/study-1", "mine"}},
      write_backup({{"page/study-1", "theirs"}, {"page/study-1-2", "more"}}), "player");
  CHECK(restored.changed == PlayerFiles{{"page/study-1-2", "more"}, {"page/study-1-3", "theirs"}});
}

TEST_CASE("A bad backup is refused whole, with its cause") {
  const ScratchFolder home;
  const auto refusal = [&](const std::string& content) {
    home.write("bad.json", content);
    return backup_says(home, "import", {(home.path() / "bad.json").string()}, 1);
  };
  CHECK(contains(refusal(write_backup({{"games/a", "x"}, {"games/../up", "x"}})), "bad name"));
  CHECK(contains(refusal(write_backup({{"games/a", "x"}, {"player", "{"}})), "its record cannot"));
  CHECK(contains(refusal(R"({"format": "tobi-backup", "version": 2})"), "format version"));
  CHECK(contains(refusal("(;SZ[9])"), "bad.json: "));
  CHECK_FALSE(archive_in(home.path()).files().contains("games/a"));
}

}  // namespace tobi
