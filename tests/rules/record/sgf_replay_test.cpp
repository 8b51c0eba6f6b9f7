#include "rules/record/sgf_replay.h"

#include <algorithm>

#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_writer.h"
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
  const auto [text, komi] = GENERATE(table<std::string, double>(
      {{"6.5", 6.5},        {"6,5", 6.5},   {" +7.50 ", 7.5}, {"-3", -3},     {"−0.5", -0.5},
       {".5", 0.5},         {"375", 7.5},   {"325", 6.5},     {"650", 6.5},   {"750", 7.5},
       {"700", 7},          {"3.75", 7.5},  {"200", 200},     {"9999", 9999}, {"375.0", 375},
       {"6.5 points", 6.5}, {"5 1/2", 5.5}, {"6目半", 6.5},   {"3.5子", 7},   {"3又3/4子", 7.5},
       {"350", 3.5},        {"50", 50}}));
  CAPTURE(text);
  CHECK(load("KM[" + text + ']').komi() == komi);
}

TEST_CASE("Fox writes hundredths, stones under Chinese rules, and zero for an even game") {
  const auto [nodes, komi] = GENERATE(table<std::string, double>({
      {"KM[50]HA[2]RU[Japanese]", 0.5},
      {"KM[25]HA[1]RU[Chinese]", 0.5},
      {"KM[-650]RU[Japanese]", -6.5},
      {"KM[350]RU[Japanese]", 3.5},
      {"KM[350]RU[Chinese]", 7},
      {"KM[375]RU[Chinese]", 7.5},
      {"KM[750]RU[Chinese]", 7.5},
      {"KM[1050]RU[Chinese]", 10.5},
      {"KM[7]", 7},
      {"KM[0]HA[0]RU[Japanese];B[aa];W[bb];B[cc]", 6.5},
      {"KM[0]HA[0]RU[Chinese]", 7.5},
      {"KM[0]HA[1]", 0},
      {"KM[0]HA[0];AB[aa][bb]", 0},
      {"KM[0]HA[0];B[aa];B[bb];W[cc]", 0},
  }));
  CAPTURE(nodes);
  CHECK(load("AP[GNU Go:3.8]AP[foxwq]" + nodes).komi() == komi);
  CHECK(load("GN[]AP[GNU Go:3.8]" + nodes).komi() == komi);
  CHECK(load("AP[YuanYu]GN[]TC[3]TT[60]" + nodes).komi() == komi);
  CHECK(load("GN[GNU Go 3.8]AP[GNU Go:3.8]KM[0]").komi() == 0);
}

TEST_CASE("Fox's handicaps are found, with the side stones where it had them at the time") {
  CHECK(load("AP[foxwq]HA[0];B[aa];B[bb];W[cc]").handicap() == 2);
  CHECK(load("AP[foxwq]DT[2017-12-31]HA[6];W[aa]").stone_at(at("K4")));
  CHECK(load("AP[foxwq]DT[2018-01-01]HA[6];W[aa]").stone_at(at("D10")));
  CHECK(load("DT[2017-12-31]HA[6];W[aa]").stone_at(at("D10")));
}

TEST_CASE("An unreadable KM, HA or PL is as good as none") {
  CHECK(load("KM[6.5.1]").komi() == 0);
  CHECK(load("HA[two]AB[aa][bb];W[cc]").handicap() == 2);
  CHECK(load("AB[aa]PL[red]").to_move() == Color::kBlack);
  CHECK(load(";B[aa];PL[X]").to_move() == Color::kWhite);
}

TEST_CASE("RU may be in Chinese, Japanese or Korean, in an encoding that the file does not name") {
  CHECK(load("RU[中国规则]").rules() == kChineseRules);
  CHECK(load("RU[日本ルール]").rules() == kJapaneseRules);
  CHECK(load("RU[한국식]").rules() == kKoreanRules);
  CHECK(load("RU[應氏規則]").rules() == kNewZealandRules);
  // "China" in GBK, Big5, Shift_JIS and EUC-KR.
  for (const std::string name :
       {"\xD6\xD0\xB9\xFA", "\xA4\xA4\xB0\xEA", "\x92\x86\x8D\x91", "\xC1\xDF\xB1\xB9"}) {
    CHECK(load("RU[" + name + ']').rules() == kChineseRules);
  }
  CHECK(load("KM[6\x96\xDA\x94\xBC]").komi() == 6.5);
}

TEST_CASE("RU may be KataGo's description") {
  Rules expected = kChineseRules;
  expected.repetition = Repetition::kSimpleKo;
  CHECK(load("RU[koSIMPLEscoreAREAtaxNONEsui0whbN]").rules() == expected);
  CHECK(load("RU[koSIMPLEscoreTERRITORYtaxSEKIsui0komi6.5]").rules() == kJapaneseRules);
  CHECK(load("RU[koPOSITIONALscoreAREAtaxNONEsui1fpok0]").rules() == kTrompTaylorRules);
  CHECK(load(R"(RU[{"ko":"SITUATIONAL","scoring":"AREA"}])").rules() == kNewZealandRules);
  CHECK(load("RU[StoneScoring]").rules().counting == Counting::kArea);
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
      {"SZ[\x1B[2J\\]]", "SZ[?[2J]] is not a board size from 1 to 25"},
      {"HA[-2]", "HA[-2] is not a number of stones"},
      {"HA[12]", "HA[12] has no fixed placement on this board: list the stones in AB"},
      {"B[D4]", "B[D4] is not a point: expected two letters, such as [dp]"},
      {"B[aa][bb]", "B[aa] is a move with more than one value"},
      {"AB[aa:at]", "AB[at] is off the 19x19 board"},
      {"W[dp]AB[dp]", "move 1, white D4, is on a point that holds a stone"},
  }));
  CHECK_THROWS_WITH(load("\n;" + node), "line 2, column 2: " + message);
}

TEST_CASE("The Nihon Ki-in writes komi as KO") {
  CHECK(replay_sgf(parse_sgf("(TE[Club game]SZ[9]KO[6.5];B[da])")).komi() == 6.5);
  CHECK(replay_sgf(parse_sgf("(;SZ[9]KM[0.5]KO[6.5];B[da])")).komi() == 0.5);
  CHECK(replay_sgf(parse_sgf("(;SZ[9];B[da]KO[])")).komi() == 0);
}

TEST_CASE("A game forked on OGS starts from set-up stones") {
  const SgfTree tree = parse_sgf("(;SZ[9];B[ee][gc][fg]AW[cc][cg][gg];B[gf];W[fh])");
  CHECK(replay_sgf(tree).set_up_stones().size() == 6);
  CHECK(replay_sgf(tree).moves().size() == 2);
  CHECK(replay_sgf(tree).handicap() == 0);
  CHECK(tree.warnings.size() == 1);
}

TEST_CASE("Black moves around an edit of the board are no handicap") {
  for (const char* moves : {";B[ee];AW[cc]PL[B];B[gc];W[ce])", ";B[ee];B[gc];AW[cc];W[ce])"}) {
    CHECK(replay_sgf(parse_sgf(std::string("(;SZ[9]RU[Chinese]") + moves)).handicap() == 0);
  }
}

TEST_CASE("A handicap is counted as OGS does in its own files, and stays so when written again") {
  const auto [terms, bonus] = GENERATE(table<std::string, double>({
      {"PC[OGS: game 1]RU[Chinese]HA[1];B[ee]", 1.5},
      {"PC[OGS: game 1]RU[Ing]HA[1];B[ee]", 1.5},
      {"PC[OGS: game 1]RU[AGA]HA[1];B[ee]", 0.5},
      {"PC[OGS: game 1]RU[Japanese]HA[1];B[ee]", 0.5},
      {"PC[OGS: game 1]RU[Ing]HA[2]AB[cc][gg];W[ee]", 2.5},
      {"RU[Chinese]HA[1];B[ee]", 0.5},
      {"RU[Ing]HA[2]AB[cc][gg];W[ee]", 0.5},
  }));
  const Game game = replay_sgf(parse_sgf("(;SZ[9]KM[0.5]" + terms + ")"));
  CHECK(game.white_bonus() == bonus);
  CHECK(replay_sgf(to_sgf_tree(game)).white_bonus() == bonus);
}

TEST_CASE("Prisoners from before the latest set-up survive writing") {
  const Game game = replay_sgf(parse_sgf("(;SZ[9];W[aa];B[ab];B[ba];AW[ee];B[cc])"));
  CHECK(replay_sgf(parse_sgf(write_sgf(to_sgf_tree(game)))).prisoners(Color::kBlack) == 1);
}

}  // namespace
}  // namespace tobi
