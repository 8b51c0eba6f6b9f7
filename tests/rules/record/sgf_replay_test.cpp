#include "rules/record/sgf_replay.h"

#include <algorithm>

#include "rules/record/sgf_reader.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

Game load(const std::string& nodes, const ReplayOptions& options = {}) {
  return replay_sgf(parse_sgf("(;" + nodes + ')'), options);
}

std::string stones(const Game& game, Color color) {
  std::vector<Vertex> points = to_vertices(game.board().stones(color));
  std::ranges::sort(points);
  std::string names;
  for (const Vertex vertex : points) {
    names.append(names.empty() ? "" : " ").append(to_string(vertex));
  }
  return names;
}

// White has just taken a ko at B4, which Black would retake at C4.
constexpr const char* kKoRecord = "SZ[5]AB[ba][ab][bc][cb]AW[ca][db][cc];W[bb]";

TEST_CASE("A record with no settings is 19x19 without komi") {
  const Game game = load(";B[pd];W[dp]");
  CHECK(game.size() == 19);
  CHECK(game.komi() == 0);
  CHECK(game.rules() == kAssumedRules);
  CHECK(game.moves() == std::vector<Move>{{Color::kBlack, at("Q16")}, {Color::kWhite, at("D4")}});
  CHECK(load("KM[]").komi() == 0);
  CHECK(load("RU[Japanese]").rules() == kJapaneseRules);
}

TEST_CASE("Given rules and komi replace a record's, even broken ones") {
  const Game game = load("RU[Chinese]KM[plenty]", {.rules = kAgaRules, .komi = 5.5});
  CHECK(game.rules() == kAgaRules);
  CHECK(game.komi() == 5.5);
}

TEST_CASE("Komi is read as people and servers write it") {
  const auto [text, komi] = GENERATE(table<std::string, double>({{"6.5", 6.5},
                                                                 {"6,5", 6.5},
                                                                 {" +7.50 ", 7.5},
                                                                 {"-3", -3},
                                                                 {"−0.5", -0.5},
                                                                 {".5", 0.5},
                                                                 {"375", 7.5},
                                                                 {"325", 6.5},
                                                                 {"650", 6.5},
                                                                 {"750", 7.5},
                                                                 {"700", 7},
                                                                 {"3.75", 7.5},
                                                                 {"200", 200},
                                                                 {"9999", 9999},
                                                                 {"375.0", 375},
                                                                 {"6.5 points", 6.5},
                                                                 {"5 1/2", 5.5},
                                                                 {"6目半", 6.5}}));
  CAPTURE(text);
  CHECK(load("KM[" + text + ']').komi() == komi);
}

TEST_CASE("RU chooses the rules where it names a known set") {
  CHECK(load("RU[Tromp/Taylor]").rules() == kTrompTaylorRules);
  CHECK(load("RU[New Zealand]").rules() == kNewZealandRules);
  CHECK(load("RU[Chinese rules]").rules() == kChineseRules);
  CHECK(load("RU[Pair go]", {.default_rules = kAgaRules}).rules() == kAgaRules);
}

TEST_CASE("tt is a pass up to 19x19, and a point on larger boards") {
  CHECK(load("SZ[19];B[];W[tt];B[pass]").consecutive_passes() == 3);
  CHECK(stones(load("SZ[21:21];B[tt]"), Color::kBlack) == "U2");
}

TEST_CASE("Set-up stones may come anywhere, in compressed lists") {
  const Game game = load("SZ[5]AB[bb:aa]AW[]AB[ee];W[cc];AE[aa:ab]AW[ee];B[dd]");
  CHECK(stones(game, Color::kBlack) == "B4 B5 D2");
  CHECK(stones(game, Color::kWhite) == "C3 E1");
  CHECK(load(std::string(kKoRecord) + ";AB[ee]").prisoners(Color::kWhite) == 1);
}

TEST_CASE("Replay stops before a move number or a vertex") {
  const std::string record = "SZ[9]AB[aa];W[bb];B[];B[cc];W[??]";
  CHECK(load(record, {.before_move = 1}).to_move() == Color::kWhite);
  CHECK(stones(load(record, {.before_move = 1}), Color::kBlack) == "A9");
  CHECK(load(record, {.before_move = 4}).moves().size() == 3);
  const Game game = load(record, {.before_vertex = at("C7")});
  CHECK(game.moves().size() == 2);
  CHECK(game.to_move() == Color::kBlack);
  CHECK(load(";B[aa];W[bb]", {.before_move = 99}).moves().size() == 2);
}

TEST_CASE("An illegal ko and a suicide are played as recorded") {
  CHECK(load(kKoRecord).check({Color::kBlack, at("C4")}) == Legality::kKo);
  CHECK(load(std::string(kKoRecord) + ";B[cb]").prisoners(Color::kBlack) == 1);
  CHECK(stones(load("SZ[5]AB[ba][ab];W[aa]"), Color::kWhite).empty());
}

TEST_CASE("PL gives the turn, and IL a ko") {
  CHECK(load("AB[aa]PL[W]").to_move() == Color::kWhite);
  CHECK(load(";B[aa]PL[1]").to_move() == Color::kBlack);
  const std::string position = "SZ[5]AB[ba][ab][bc]AW[ca][db][cc][bb]PL[B]";
  CHECK(load(position).check({Color::kBlack, at("C4")}) == Legality::kLegal);
  const Game game = load(position + "IL[cb][ee]");
  CHECK(game.check({Color::kBlack, at("C4")}) == Legality::kKo);
  CHECK(game.check({Color::kBlack, at("E1")}) == Legality::kLegal);
}

TEST_CASE("A handicap is found however it was entered") {
  const auto [nodes, handicap, black] = GENERATE(table<std::string, int, std::string>({
      {"HA[2]AB[cg][gc];W[ee]", 2, "C3 G7"},
      {"HA[2];AB[cg][gc]", 2, "C3 G7"},
      {"HA[2];W[ee]", 2, "C3 G7"},
      {"HA[2]", 2, "C3 G7"},
      {"AB[cc][gg];W[ee]", 2, "C7 G3"},
      {"HA[2];B[cc];B[gg];W[ee]", 2, "C7 G3"},
      {"HA[2];B[cc];W[];B[gg];W[ee]", 2, "C7 G3"},
      {";B[cc];B[gg];W[ee]", 2, "C7 G3"},
      {"HA[3]AB[cc];B[gg];B[cg];W[ee]", 3, "C3 C7 G3"},
      {";B[cc];W[];B[gg];W[ee]", 0, "C7 G3"},
      {"HA[2];B[cc];W[ee];B[gg]", 0, "C7 G3"},
      {"HA[1];B[cc];W[ee]", 0, "C7"},
      {"HA[0]AB[cc][gg];W[ee]", 0, "C7 G3"},
  }));
  CAPTURE(nodes);
  const Game game = load("SZ[9]" + nodes);
  CHECK(game.handicap() == handicap);
  CHECK(stones(game, Color::kBlack) == black);
  CHECK(load("SZ[9]HA[2]").to_move() == Color::kWhite);
}

TEST_CASE("A value that makes no sense is refused with its cause and place") {
  const auto [node, message] = GENERATE(table<std::string, std::string>({
      {"GM[2]", "GM[2] is not a game of Go, which is GM[1]"},
      {"SZ[26]", "SZ[26] is not a board size from 1 to 25"},
      {"SZ[99999999999]", "SZ[99999999999] is not a board size from 1 to 25"},
      {"SZ[9:13]", "SZ[9:13] is not a square board"},
      {"KM[6.5.1]", "KM[6.5.1] is not a number of points, such as KM[6.5]"},
      {"KM[\x1B[2J\\]]", "KM[?[2J]] is not a number of points, such as KM[6.5]"},
      {"HA[-2]", "HA[-2] is not a number of stones"},
      {"HA[12]", "HA[12] has no fixed placement on this board: list the stones in AB"},
      {"PL[red]", "PL[red] is not a colour: expected B or W"},
      {"B[D4]", "B[D4] is not a point: expected two letters, such as [dp]"},
      {"B[aa][bb]", "B[aa] is a move with more than one value"},
      {"AB[aa:at]", "AB[at] is off the 19x19 board"},
      {"W[dp]AB[dp]", "move 1, white D4, is on a point that holds a stone"},
  }));
  CHECK_THROWS_WITH(load("\n;" + node), "line 2, column 2: " + message);
}

}  // namespace
}  // namespace tobi
