#include "rules/record/sgf_repair.h"

#include <random>

#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_writer.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

TEST_CASE("Loose records are rewritten as valid FF[4]") {
  const auto [loose, valid] = GENERATE(table<std::string, std::string>({
      {"SZ[9x9]KM[6,5]HA[?]", "SZ[9]KM[6.5]TOBIK[HA ?]"},
      {"SZ[9];KM[375]B[aa]", "SZ[9]KM[7.5];B[aa]TOBIK[KM 375]"},
      {"SZ[9]KM[?]PL[X]AB[]AW[aa:bb]", "SZ[9]AW[aa:bb]TOBIK[PL X][KM ?]"},
      {"SZ[9]AP[GNU Go:3.8]KM[0]AP[foxwq]", "SZ[9]AP[foxwq:]KM[6.5]TOBIK[AP GNU Go:3.8]"},
      {"SZ[9]C[a]AB[aa]C[b]AB[BB][aa]PB[x]PB[y]", "SZ[9]C[a\n\nb]AB[aa][bb]PB[x]TOBIK[PB y]"},
      {"SZ[9]B[aa]C[root]BL[5]", "SZ[9]C[root];B[aa]BL[5]"},
      {"SZ[9];PL[1]B[pass]C[x]W[tt]AE[aa]", "SZ[9];AE[aa];B[]C[x];W[];PL[B]"},
      {"SZ[9](;B[aa]W[bb](;B[cc])(;B[zz]))(;W[dd])",
       "SZ[9]\n(;B[aa];W[bb]\n(;B[cc])\n(;B[zz]))\n(;W[dd])"},
  }));
  CHECK(write_sgf(to_valid_ff4(parse_sgf("(;FF[3]GM[]CA[x]" + loose + ')'))) ==
        "(;FF[4]GM[1]CA[UTF-8]" + valid + ")\n");
}

TEST_CASE("A repaired record is the same game, and needs no second repair") {
  constexpr std::array kParts{
      ";",      ";",      ";",       "B[aa]",    "W[bb]",    "B[cc]", "W[]",       "B[dd]",
      "AB[ee]", "AW[aa]", "AE[bb]",  "PL[W]",    "PL[?]",    "HA[0]", "HA[2]",     "HA[x]",
      "KM[0]",  "KM[50]", "KM[350]", "KM[50.0]", "KM[3.75]", "KM[?]", "AP[foxwq]", "RU[Chinese]"};
  std::mt19937 random(1);
  int games = 0;
  for (int i = 0; i < 1000; ++i) {
    std::string text = "(;SZ[9]";
    for (int part = 0; part < 7; ++part) {
      text += kParts[random() % kParts.size()];
    }
    CAPTURE(text);
    const SgfTree tree = parse_sgf(text + ')');
    std::optional<Game> game;
    try {
      game = replay_sgf(tree);
    } catch (const SgfError&) {
      continue;
    }
    ++games;
    const std::string repaired = write_sgf(to_valid_ff4(tree));
    REQUIRE(write_sgf(to_sgf_tree(replay_sgf(parse_sgf(repaired)))) ==
            write_sgf(to_sgf_tree(*game)));
    REQUIRE(write_sgf(to_valid_ff4(parse_sgf(repaired))) == repaired);
  }
  CHECK(games > 700);
}

}  // namespace
}  // namespace tobi
