#include <random>

#include "rules/record/encoding.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_writer.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

std::string gib_file(const std::string& header, const std::string& events) {
  return "\\HS\r\n" + header + "\r\n\\HE\r\n\\GS\r\n2 1 0\r\n" + events + "\r\n\\GE\r\n";
}

std::string ngf_file(int handicap, int komi, const std::string& moves) {
  return "Rated game\n13\nAnn Lee     9DP\nbob  3K*\nexample.invalid\n" + std::to_string(handicap) +
         "\n0\n" + std::to_string(komi) + "\n20210304 [05:06]\n5\nWhite wins by 2.5!\n3\n" + moves;
}

std::string on_one_line(const SgfTree& tree) {
  std::string text = write_sgf(tree);
  std::erase(text, '\n');
  return text;
}

TEST_CASE("A GIB file is read as the SGF that it stands for") {
  const SgfTree tree = parse_sgf(
      gib_file("\\[GAMEBLACKNAME=Ann (;-) (2K)\\]\n\\[GAMEWHITENAME=Bob(1D)\\]\n"
               "\\[GAMEINFOMAIN=GRLT:1,ZIPSU:125,DUM:0,GONGJE:5,TCNT:3\\]\n"
               "\\[GAMEINFOSUB=GNAME:x,GDATE:2020- 6-14- 1-26-14\\]\n\\[WUSERINFO=WID:b,WLV:18\\]",
               "INI 0 1 3 &4 \nSTO 0 2 2 15 16 \nSKI 0 3\nSTO 0 4 2 0 18"));
  CHECK(on_one_line(tree) ==
        "(;GM[1]FF[4]SZ[19]KM[0.5]PB[Ann (;-)]BR[2K]PW[Bob]WR[1d]DT[2020-06-14]RE[W+12.5]HA[3]"
        "AB[dp][pd][dd]CA[UTF-8];W[pq];B[];W[as])");
  CHECK(tree.warnings.empty());
}

TEST_CASE("A GIB header may give its facts in other places") {
  const SgfTree tagged = parse_sgf(gib_file("\\[GAMETAG=S0,D0,G65,W7,\tC2015:08:29:22:56\\]", ""));
  CHECK(on_one_line(tagged) == "(;GM[1]FF[4]SZ[19]KM[6.5]DT[2015-08-29]RE[B+T]CA[UTF-8])");
  const SgfTree small = parse_sgf(
      "\xEF\xBB\xBF" +
      gib_file("\\[GAMEINFOMAIN=LINE:9\\]\n\\[BUSERINFO=BID:柯 ,BLV:35\\]", "STO 0 2 1 8 0"));
  CHECK(on_one_line(small) == "(;GM[1]FF[4]SZ[9]PB[柯]BR[9p]CA[UTF-8];B[ia])");
}

TEST_CASE("A GIB file's commentary is skipped, and a second game is found") {
  const std::string commentary = "\\RS\n\\[REFGIBO=\nSTO 0 2 1 9 9\n\\]\n\\RE\n";
  SgfReader reader(gib_file("", "STO 0 2 1 3 3") + commentary + gib_file("", "STO 0 2 1 99 3") +
                   gib_file("", "STO 0 2 1 4 4"));
  CHECK(replay_sgf(reader.next().value()).moves() == std::vector<Move>{{Color::kBlack, at("D16")}});
  CHECK_THROWS_WITH(reader.next(), "line 18, column 1: move 1 is off the board");
  CHECK(replay_sgf(reader.next().value()).moves().front().vertex == at("E15"));
  CHECK_FALSE(reader.next());
}

TEST_CASE("An NGF file is read as the SGF that it stands for") {
  SgfReader reader(ngf_file(0, 6, "PMABBBNNB\r\nPMACWAAAA\r\nPMADBKEEK\r\n"));
  const SgfTree even = reader.next().value();
  CHECK(on_one_line(even) ==
        "(;GM[1]FF[4]SZ[13]KM[6.5]DT[2021-03-04]PB[bob]BR[3k*]PW[Ann Lee]WR[9p]RE[W+2.5]CA[UTF-8]"
        ";B[am];W[];B[jd])");
  CHECK(even.warnings.size() == 1);
  CHECK_FALSE(reader.next());

  const Game handicap = replay_sgf(parse_sgf(ngf_file(2, 0, "PMABWCCCC")));
  CHECK(handicap.handicap() == 2);
  CHECK(handicap.komi() == 0);
  CHECK(handicap.stone_at(at("K10")) == Color::kBlack);

  const Game old = replay_sgf(
      parse_sgf("GIcup\nGIa\nGIb\nGI\nGI\nGI2006-9-5\nGI9\nGI0\nGI0\nGI5\nGI1\nPMABBDEED\nGI1\n"));
  CHECK(old.komi() == 5.5);
  CHECK(old.moves() == std::vector<Move>{{Color::kBlack, at("C6")}});
}

TEST_CASE("What may be missing from a server's file is told") {
  const auto [file, warning] = GENERATE(table<std::string, std::string>({
      {"\\HS\n\\GS\nSTO 0 2 1 3 3", "line 3, column 1: the game lacks its closing \\GE"},
      {gib_file("\\[GAMEINFOMAIN=TCNT:2\\]", "STO 0 2 1 3 3"), "the file has 1 of the 2 moves"},
      {gib_file("\\[GAMEDUM=5\\]", ""), "the file's DUM of 5 may be a reverse komi"},
      {ngf_file(2, 0, ""), "the file has 0 of the 3 moves"},
  }));
  CHECK(parse_sgf(file).warnings.at(0).substr(0, warning.size()) == warning);
}

TEST_CASE("A damaged server's file, or another format, is refused by its cause") {
  const auto [file, message] = GENERATE(table<std::string, std::string>({
      {"\\HS\n\\HE", "line 2, column 1: the GIB file ends before its moves"},
      {gib_file("", "STO 0 2 1 3"), "line 6, column 1: \"STO 0 2 1 3\" lacks a number"},
      {gib_file("", "STO 0 2 3 3 3"),
       "line 6, column 1: \"STO 0 2 3 3 3\" has no colour: expected 1 or 2"},
      {gib_file("", "INI 0 1 10"),
       "line 6, column 1: a handicap of 10 has no fixed placement here"},
      {gib_file("", "WIT 0 3"),
       "line 6, column 1: a move is taken back here, which Tobi cannot follow in a GIB file"},
      {gib_file("\\[GAMEINFOMAIN=LINE:26\\]", ""),
       "line 1, column 1: the board size is not from 1 to 25"},
      {gib_file("", "STO 0 2 1 3 3\nSTO 0 3 2 3 3"),
       "line 7, column 1: move 2, white D16, is on a point that holds a stone"},
      {ngf_file(0, 6, "PMABBBOOB"), "line 13, column 1: move 1 is off the board"},
      {ngf_file(0, 6, "PMABBBB\nPMADWCC"),
       "line 14, column 1: move 3 stands in the place of move 2"},
      {ngf_file(0, 6, "PMABBBB\nPMACW"), "line 14, column 1: \"PMACW\" is not a move"},
      {"game\nbig\nPMABBBBBB", "line 2, column 1: \"big\" is not a board size"},
      {"[Header]\r\nVer=UGF3,200\r\nTitle=(;-)",
       "the file is in Pandanet's UGF format; Tobi reads SGF, GIB and NGF"},
      {"PK\x03\x04(;B[aa])", "the file is a compressed ZIP archive: unpack it first"},
  }));
  CHECK_THROWS_WITH(replay_sgf(parse_sgf(file)), message);
}

TEST_CASE("SGF that quotes another format is still SGF") {
  CHECK(parse_sgf("(;SZ[9]C[" + ngf_file(0, 6, "PMABBBBBB\n") + "])").info("SZ") == "9");
  CHECK(parse_sgf("(;SZ[9]C[\n" + gib_file("", "") + "])").info("SZ") == "9");
}

TEST_CASE("Servers' files with random damage are refused, or give valid text") {
  const std::array files{
      gib_file("\\[GAMEBLACKNAME=\xB0\xA1 (1D)\\]\n\\[GAMETAG=G65,W0,Z5,C2015:08:29\\]",
               "INI 0 1 2\nSTO 0 2 2 1 1\nSKI"),
      ngf_file(2, 0, "PMABWCCCC\nPMACBAAAA")};
  constexpr std::string_view kBytes = "\\[]():,-9 AZ\n\xE9";
  std::mt19937 random(1);
  int accepted = 0;
  for (std::size_t i = 0; i < 1000; ++i) {
    std::string text = files[i % 2];
    for (int change = 0; change < 3; ++change) {
      text[random() % text.size()] = kBytes[random() % kBytes.size()];
    }
    try {
      const SgfTree tree = parse_sgf(text);
      accepted += replay_sgf(tree).moves().size() == 2 ? 1 : 0;
      REQUIRE(is_utf8(write_sgf(tree)));
    } catch (const SgfError&) {
      continue;
    }
  }
  CHECK(accepted > 200);
}

}  // namespace
}  // namespace tobi
