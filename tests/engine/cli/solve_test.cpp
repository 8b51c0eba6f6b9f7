#include <nlohmann/json.hpp>
#include <sstream>

#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

// White has three points in a row. The file's own solution is wrong.
constexpr std::string_view kStraightThreeProblem =
    "(;SZ[9]AB[ag:eg][eh][ei]AW[ah:dh][di]PL[B];B[ai])\n";

TEST_CASE("tobi solve answers each problem in order, and goes on past a bad one") {
  const ScratchFolder folder;
  folder.write("in.sgf",
               "(;SZ[9]C[Title])\n(;SZ[9]AB[aa]AW[ab][ba])\n" + std::string(kStraightThreeProblem));
  const std::string input = (folder.path() / "in.sgf").string();
  std::ostringstream out;
  std::ostringstream err;
  CHECK(run_command("solve",
                    {input, "--json", "--playouts", "200", "--threads", "1", "--sgf",
                     (folder.path() / "out.sgf").string()},
                    out, err) == 1);
  CHECK(contains(err.str(), "problem 1: the stone at A9 has no liberties"));
  const nlohmann::json problems = nlohmann::json::parse(out.str())["problems"];
  REQUIRE(problems.size() == 2);
  CHECK(problems[0].contains("error"));
  CHECK(problems[1]["move"].get<std::string>() == "B1");
  CHECK(problems[1]["outcome"].get<std::string>() == "dead");
  CHECK(problems[1]["notes"].is_array());
  CHECK(to_string(replay_sgf(parse_sgf(folder.read("out.sgf"))).moves().at(0).vertex) == "B1");

  CHECK(run_command("solve", {input, "--sgf", input}, out, err) == 2);
  CHECK(run_command("solve", {input, "--target", "J9"}, out, err) == 1);
  CHECK(contains(err.str(), "no stone at J9"));
}

TEST_CASE("GNU Go's questions about groups get its answers") {
  Settings settings = quick_settings();
  settings.playouts = 200;
  Conversation engine(settings);
  engine.draw(R"(
    . X . X . O . O .
    X X X X . O O O O
    . . . X . O . . .
    . . . X . O . . .
    . . . X . O . . .
    . . . X X O O O O
    X X X X X X X X X
    O O O O X . X . X
    . . . O X X X X X)");
  CHECK(engine.ask("owl_attack A2") == "1 B1");
  CHECK(engine.ask("owl_defend A2") == "1 B1");
  CHECK(engine.ask("owl_does_defend A1 A2") == "0");
  CHECK(engine.ask("dragon_status A2") == "critical B1 B1");
  CHECK(engine.ask("dragon_status A3") == "alive");
  CHECK(engine.ask("same_dragon A3 J1") == "1");
  CHECK(engine.ask("disconnect A3 J1") == "0");
  CHECK(engine.ask("connect A2 A3") == "? the stones must be of one colour");
}

TEST_CASE("A race goes to whoever starts, if the liberties are even") {
  Settings settings = quick_settings();
  settings.playouts = 200;
  Conversation engine(settings);
  engine.draw(R"(
    . X . X X O O . O
    X X X X X O O O .
    X X X X X O O O O
    X X X X X O O O O
    X X X X X O O O O
    X X X X X O O O O
    X X X X X O O O O
    X X O O O X X O O
    X X X . O X . O O)");
  CHECK(engine.ask("analyze_semeai F1 E1") == "1 1 D1");
  CHECK(engine.ask("analyze_semeai E1 F1") == "1 1 G1");
}

}  // namespace
}  // namespace tobi
