#include "rules/record/sgf_writer.h"

#include <random>

#include "rules/handicap.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "tests/support/catch.h"
#include "tests/support/diagram.h"

namespace tobi {
namespace {

Game read_back(const Game& game) {
  return replay_sgf(parse_sgf(write_sgf(to_sgf_tree(game))));
}

Game random_game(unsigned seed) {
  std::mt19937 random(seed);
  const int size = 1 + static_cast<int>(seed % kMaxBoardSize);
  constexpr std::array kKomis{6.5, 0.0, -7.0, 3.75, 375.0, 0.1, 1e6};
  Game game(size, kRuleSets[seed % kRuleSets.size()], kKomis[seed % kKomis.size()]);
  if (size >= 7 && seed % 2 == 0) {
    game.place_handicap(fixed_handicap(size, 3));
  }
  for (int i = 0; i < 150; ++i) {
    const Move move{random() % 8 == 0 ? Color::kBlack : game.to_move(),
                    {static_cast<int>(random() % size), static_cast<int>(random() % size)}};
    game.play(game.check(move) == Legality::kLegal ? move : Move{move.color, kPassVertex});
  }
  return game;
}

TEST_CASE("A game is written as FF[4]") {
  Game game(9, kChineseRules, 0.5);
  game.place_handicap(vertices("C3 G7"));
  play(game, "W E5, B pass");
  CHECK(write_sgf(to_sgf_tree(game)) ==
        "(;GM[1]FF[4]CA[UTF-8]SZ[9]KM[0.5]RU[Chinese]HA[2]AB[cg][gc];W[ee];B[])\n");
}

TEST_CASE("Random games read back as they were written") {
  for (unsigned seed = 0; seed < 75; ++seed) {
    CAPTURE(seed);
    const Game game = random_game(seed);
    const Game read = read_back(game);
    CHECK(read.size() == game.size());
    CHECK(read.rules() == game.rules());
    CHECK(read.komi() == game.komi());
    CHECK(read.handicap() == game.handicap());
    CHECK(read.set_up_stones() == game.set_up_stones());
    CHECK(read.moves() == game.moves());
  }
}

TEST_CASE("A position keeps its turn and ko when written") {
  Game game = game_from_diagram(R"(
      . O X .
      O X . X
      . O X .
      . . . .)");
  game.set_to_move(Color::kWhite);
  game.set_ko(at("C3"));
  CHECK(read_back(game).to_move() == Color::kWhite);
  CHECK(read_back(game).check({Color::kWhite, at("C3")}) == Legality::kKo);
}

TEST_CASE("A change of turn gets a node without a move") {
  Game game(9, kJapaneseRules, 0);
  play(game, "B E5");
  game.set_to_move(Color::kBlack);
  CHECK(write_sgf(to_sgf_tree(game)).ends_with(";B[ee];PL[B])\n"));
  CHECK(read_back(game).to_move() == Color::kBlack);
}

TEST_CASE("Rules without a name read back as they were written") {
  Rules rules = kChineseRules;
  rules.allows_suicide = true;
  CHECK(read_back(Game(9, rules, 0)).rules() == rules);
}

TEST_CASE("A value of two parts keeps its escapes, and gains those that it lacks") {
  const auto rewritten = [](const std::string& properties) {
    return write_sgf(parse_sgf("(;CA[UTF-8]" + properties + ')'));
  };
  CHECK(rewritten(R"(AP[My\:App\\:1.0]LB[aa:\:\]])") ==
        "(;CA[UTF-8]AP[My\\:App\\\\:1.0]LB[aa:\\:\\]])\n");
  CHECK(rewritten(R"(LB[aa:1:2]C[a\:b])") == "(;CA[UTF-8]LB[aa:1\\:2]C[a:b])\n");
}

TEST_CASE("A rewritten tree keeps its comments and variations") {
  const std::string text =
      "(;CA[UTF-8]XY[1][2];B[aa]C[a\\]b\\\\\n中]\n(;W[bb]\n(;B[cc])\n(;B[dd];))\n(;W[ee]LB[aa:x]))"
      "\n";
  SgfTree tree = parse_sgf(text);
  CHECK(write_sgf(tree) == text);
  const std::string comment = "[1];B[aa]) \\";
  tree.nodes[tree.add_child(0)].set("C", {comment});
  CHECK(parse_sgf(write_sgf(tree)).nodes.back().find("C")->values.front() == comment);
}

TEST_CASE("A variation with a root's properties is not written as if a new game began") {
  const SgfTree tree = parse_sgf("(;SZ[9];B[aa](;W[bb])(;FF[4]W[cc]))");
  CHECK(parse_sgf(write_sgf(tree)).nodes.size() == tree.nodes.size());
}

TEST_CASE("Deep nesting needs no stack") {
  constexpr int kDepth = 60'000;
  std::string text = "(;";
  for (int i = 0; i < kDepth; ++i) {
    text += "(;)(;";
  }
  text.append(kDepth + 1, ')');
  CHECK(parse_sgf(write_sgf(parse_sgf(text))).nodes.size() == 2 * kDepth + 1);
}

TEST_CASE("Damaged records are refused, or survive being written again") {
  const std::string sound = "(;SZ[9]KM[6,5]HA[2]AB[aa:bb]C[\x95\\ x\\]](;W[cc]IL[dd];B[])(;PL[W]))";
  constexpr std::string_view kBytes = "();[]\\:aBW9\n\x95\xE9";
  std::mt19937 random(1);
  int accepted = 0;
  for (int i = 0; i < 2000; ++i) {
    std::string text = sound;
    for (int change = 0; change < 2; ++change) {
      text[random() % text.size()] = kBytes[random() % kBytes.size()];
    }
    CAPTURE(text);
    std::optional<Game> game;
    try {
      game = replay_sgf(parse_sgf(text));
    } catch (const SgfError&) {
      continue;
    }
    ++accepted;
    CHECK(replay_sgf(parse_sgf(write_sgf(parse_sgf(text)))).moves() == game->moves());
  }
  CHECK(accepted > 100);
}

}  // namespace
}  // namespace tobi
