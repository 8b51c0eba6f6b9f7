
#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "rules/record/encoding.h"
#include "tests/engine/conversation.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

using Json = nlohmann::json;

// Black has columns C and E, and D5. White has columns F and H, G5, and a dead stone on A5.
std::string settled_game(const std::string& properties) {
  return "(;GM[1]SZ[9]" + properties + "AB[ca:ci][ea:ei][de]AW[fa:fi][ha:hi][ge][ae])\n";
}

struct Scored {
  int status;
  std::string out;
  std::string err;

  bool says(const std::string& text) const { return out.find(text) != std::string::npos; }
  Json games() const { return Json::parse(out).at("games"); }
};

Scored run(const std::vector<std::string>& arguments) {
  std::ostringstream out;
  std::ostringstream err;
  const int status = run_command("score", arguments, out, err);
  return {status, out.str(), err.str()};
}

Scored score(const std::string& record, std::vector<std::string> arguments = {}) {
  const ScratchFolder folder;
  const std::string quoted = folder.write("game.sgf", record);
  arguments.push_back(quoted.substr(1, quoted.size() - 2));
  return run(arguments);
}

TEST_CASE("tobi score counts territory as on a real board") {
  const Scored outcome = score(settled_game("RU[Japanese]KM[9.5]PB[Ann]BR[3k]RE[B+0.5]"));
  CHECK(outcome.status == 0);
  CHECK(outcome.err.empty());
  CHECK(outcome.out.substr(outcome.out.find('\n')) == R"(
Black: Ann 3k
Rules: japanese, komi 9.5

   A B C D E F G H J
 9 b b X b X O w O w 9
 8 b b X b X O w O w 8
 7 b b X b X O w O w 7
 6 b b X b X O w O w 6
 5 o b X X X O O O w 5
 4 b b X b X O w O w 4
 3 b b X b X O w O w 3
 2 b b X b X O w O w 2
 1 b b X b X O w O w 1
   A B C D E F G H J

X O stones   x o dead stones   b w territory   . neutral
Dead: A5

Black has 26 points of territory
    b b b b b b b b b b   10
    b b b b b b b b b b   20
    b b b b b b           26
  total 26

White has 17 points of territory
  less 1 prisoner filled in (0 captured, 1 dead)
    w w w w w w w w w w   10
    w w w w w w           16
  plus komi 9.5
  total 25.5

Result: B+0.5
Recorded in the file: B+0.5
)");
}

TEST_CASE("tobi score takes rules and komi from the file, unless flags give them") {
  const Scored area = score(settled_game("RU[Chinese]KM[7.5]"));
  CHECK(area.says("Black has 26 points of territory and 19 stones\n"));
  CHECK(area.says("Result: B+1.5\n"));
  CHECK(score(settled_game("RU[Chinese]KM[7.5]HA[2]")).says("Result: W+0.5\n"));
  CHECK(score(settled_game("RU[Japanese]KM[?]"), {"--rules", "chinese", "--komi=9"})
            .says("Result: 0 (a draw)\n"));
  CHECK(score(settled_game(""), {"--komi", "-20"}).says("Result: B+30\n"));
}

TEST_CASE("tobi score says what it assumed") {
  CHECK(score(settled_game("")).says("Note: the file gives no komi"));
  CHECK(score(settled_game("KM[375]")).says("Note: KM[375] is taken to be"));
  CHECK(score(settled_game("KM[0]RU[Pair go]")).says("Note: RU[Pair go] is not a known rule set"));
  CHECK(
      score("(;SZ[3]KM[0]AP[foxwq])").says("Fox writes KM[0] for an even game, so 6.5 is counted"));
  CHECK(
      score("(;SZ[3];B[aa];B[cc];W[bb])").says("Black's first 2 stones are counted as a handicap"));
  CHECK(score("(;SZ[7]HA[2])").says("Note: HA[2] comes without stones"));
  CHECK_FALSE(score("(;SZ[3]KM[0]RU[Chinese])").says("Note"));
}

TEST_CASE("each kind of assumption gets one note") {
  const auto [properties, note] = GENERATE(table<std::string, std::string>({
      {"KM[7]", "the file names no rules, so japanese rules are used; --rules sets others"},
      {"RU[cn]KM[0]AP[foxwq]HA[1]PL[?]", "PL[?] is not a colour, and is ignored"},
      {"RU[cn]KM[50]AP[foxwq]",
       "KM[50] is taken to be in hundredths or in stones: komi 0.5; --komi sets another"},
      {"RU[cn]KM[7]HA[x]", "HA[x] is not a number of stones, so no handicap is counted"},
      {"KM[7]RU[koSIMPLEscoreAREAsui0whbN]",
       "RU[koSIMPLEscoreAREAsui0whb...] is read as chinese rules with simple ko"},
      {"KM[7]RU[koPOSITIONALscoreAREAtaxALLsui0whbN]",
       "Tobi does not play with tax ALL, so chinese"},
      {"KM[7]RU[Ing]", "Tobi does not play with Ing's ko rule, so new-zealand rules are used"},
  }));
  const Json notes = score("(;SZ[3]" + properties + ')', {"--json"}).games()[0]["notes"];
  REQUIRE(notes.size() == 1);
  CHECK(notes[0].get<std::string>().substr(0, note.size()) == note);
}

TEST_CASE("tobi score says when a game is not finished") {
  const std::string opening = "(;SZ[9]KM[6.5];B[cc];W[gg];B[cg];W[gc])";
  CHECK(score(opening).says("The game is not finished"));
  CHECK_FALSE(score(opening).says("Result:"));
  CHECK(score(opening, {"--json"}).games()[0]["finished"] == false);
}

TEST_CASE("tobi score --json lists every game, the broken ones too") {
  const Scored outcome = score(settled_game("KM[9.5]") + "(;GM[1]SZ[40])\n" + settled_game(""),
                               {"--json", TOBI_SOURCE_DIR "/absent.sgf"});
  CHECK(outcome.status == 1);
  CHECK(std::ranges::count(outcome.err, '\n') == 2);
  const Json games = outcome.games();
  REQUIRE(games.size() == 4);
  CHECK(games[0]["error"] == "No such file or directory");
  CHECK(games[1]["result"] == "B+0.5");
  CHECK(games[1]["finished"] == true);
  CHECK(games[1]["dead"] == Json::array({"A5"}));
  CHECK(games[1]["black"]["total"] == 27);
  CHECK(games[1]["white"]["territory_points"].size() == 17);
  CHECK(games[2]["error"] == "line 2, column 8: SZ[40] is not a board size from 1 to 25");
  CHECK(games[3]["game"] == 3);
  CHECK(games[3]["black_lead"] == 10);
}

TEST_CASE("tobi score shows names from any encoding") {
  const auto [properties, name] = GENERATE(table<std::string, std::string>({
      {"CA[Shift_JIS]PB[\x8D\x5D\x95\x5C]", "江表"},
      {"CA[GB2312]PB[\xB9\xC5\xC1\xA6]", "古力"},
      {"CA[no such set]PB[Andr\xE9 Lef\xE8vre]", "André Lefèvre"},
      {"CA[GBK]PB[\xB9\xC5\xC1]", "古\uFFFD"},
  }));
  CHECK(score(settled_game(properties)).says("Black: " + name + '\n'));
  CHECK(score(settled_game(properties), {"--json"}).games()[0]["black"]["name"] == name);
}

TEST_CASE("A file's text sends no control code to the terminal") {
  const std::string record = settled_game("PB[a\x1B[2Jb\xC2\x9B\x7F\nc]RE[\x07]RU[\x1B]");
  const Scored text = score(record, {"absent\x1B\xFF"});
  const Scored json = score(record, {"absent\x1B\xFF", "--json"});
  CHECK(text.says("Black: a\uFFFD[2Jb\uFFFD\uFFFD c\n"));
  CHECK(json.games()[1]["black"]["name"] == "a\x1B[2Jb\xC2\x9B\x7F\nc");
  const std::string all = text.out + text.err + json.out + json.err;
  CHECK(is_utf8(all));
  CHECK(all.find_first_of("\x1B\x07\x7F\x9B") == std::string::npos);
}

TEST_CASE("tobi score refuses bad arguments") {
  using Arguments = std::vector<std::string>;
  const Scored outcome =
      run(GENERATE(Arguments{}, Arguments{"a", "--rules", "chess"}, Arguments{"a", "--komi", "nan"},
                   Arguments{"a", "--komi", "six"}, Arguments{"a", "--js"}));
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  CHECK(outcome.err.starts_with("tobi score: "));
  CHECK(run({"--help"}).says("--komi POINTS"));
}

}  // namespace
}  // namespace tobi
