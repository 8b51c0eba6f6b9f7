
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"
#include "tests/support/live_server.h"

namespace tobi {
namespace {

void serve_on_two_threads(std::istream& in, std::ostream& out) {
  std::ostringstream errors;
  run_command("", {"--threads=2", "--playouts=100", "--memory=16", "--ponder"}, out, errors, in);
}

TEST_CASE("a flag gives the engine another name, which the log records") {
  const ScratchFolder folder;
  std::istringstream in("name\n");
  std::ostringstream out;
  run_command("", {"--name", "KataGo (it's Tobi)", "--log", (folder.path() / "log").string()}, out,
              out, in);
  CHECK(out.str() == "= KataGo (it's Tobi)\n\n");
  CHECK(contains(folder.read("log"), " --name 'KataGo (it'\\''s Tobi)'\n"));
  for (const std::string name : {" ", "two\n\nlines"}) {
    CHECK(run_command("", {"--name", name}, out, out, in) == 2);
  }
}

TEST_CASE("analysis streams until the next command, which is answered too", "[threads]") {
  LiveServer engine(serve_on_two_threads);
  CHECK(engine.ask("boardsize 9") == "= \n");
  engine.send("7 lz-analyze 1");
  CHECK(engine.read_line() == "=7");
  for (int update = 0; update < 3; ++update) {
    CHECK(engine.read_line().starts_with("info move "));
  }
  for (const std::string& line : split(engine.ask("8 name"), "\n")) {
    CHECK(line.starts_with("info move "));
  }
  CHECK(engine.read_answer() == "=8 Tobi\n");
}

TEST_CASE("an interrupted genmove still gives a move", "[threads]") {
  LiveServer engine(serve_on_two_threads);
  CHECK(engine.ask("tobi-settings playouts 1000000000") == "= \n");
  engine.send("lz-genmove_analyze b 1");
  CHECK(engine.read_line() == "=");
  CHECK(engine.read_line().starts_with("info move "));
  const std::string last = split(engine.ask("# interrupt"), "\n").back();
  REQUIRE(last.starts_with("play "));
  CHECK(engine.ask("list_stones b") == "= " + last.substr(5) + "\n");
}

TEST_CASE("pondering yields to every command, and to the end of input", "[threads]") {
  LiveServer engine(serve_on_two_threads);
  CHECK(engine.ask("boardsize 9") == "= \n");
  for (const char* command :
       {"genmove b", "name", "play w pass", "genmove b", "undo", "genmove w"}) {
    CHECK(engine.ask(command).starts_with("= "));
    // Gives pondering a chance to begin; the test holds either way.
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

}  // namespace
}  // namespace tobi
