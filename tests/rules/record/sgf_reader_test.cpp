#include "rules/record/sgf_reader.h"

#include "rules/record/sgf_file.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

using Values = std::vector<std::string>;

// The main line's black and white values, as in "dd pp".
std::string main_line(const SgfTree& tree) {
  std::string moves;
  for (const SgfNode* node = &tree.root(); node != nullptr; node = tree.next(*node)) {
    for (const SgfProperty& property : node->properties) {
      if (property.name == "B" || property.name == "W") {
        moves.append(moves.empty() ? "" : " ").append(property.values.front());
      }
    }
  }
  return moves;
}

TEST_CASE("An SGF tree keeps variations, unknown properties and their order") {
  const SgfTree tree = parse_sgf("(;SZ[9]ZZ[a][b];B[dd](;W[ee]C[main];B[ff])(;W[gg])(;W[hh]))");
  CHECK(main_line(tree) == "dd ee ff");
  CHECK(tree.root().properties[1].name == "ZZ");
  CHECK(tree.root().properties[1].values == Values{"a", "b"});
  Values replies;
  for (int i = tree.next(tree.root())->first_child; i >= 0; i = tree.nodes[i].next_sibling) {
    replies.push_back(tree.nodes[i].find("W")->values.front());
  }
  CHECK(replies == Values{"ee", "gg", "hh"});
  CHECK(tree.warnings.empty());
}

TEST_CASE("The same game is read from every way of saving it") {
  const std::string text = GENERATE(
      as<std::string>(), "(;SZ[9];B[dd];W[ee])", " (\r\n; SZ [9]\r;\tB\n[dd] ;W[ee] )\n\x1A",
      "(;SiZe[9];Black[dd];White[ee])", "(;sz[9];b[dd];w[ee])", "(SZ[9];B[dd];W[ee])",
      "(;;SZ[9];;B[dd](;W[ee]))", "(;SZ[9](;B[dd](;W[ee])))",
      "From: Ann (home) ;-)\nSubject: [go] a game (;-)\n\n(;SZ[9];B[dd];W[ee])\n-- \nAnn (3k)",
      "\xEF\xBB\xBF(;SZ[9]\xC2\xA0;B[dd]\xE3\x80\x80;W[ee])", "(;SZ[9]MULTIGO2[1];B[dd];W[ee])))",
      "(;SZ[9]C[Ann [3k]: hello];B[dd]C[a [ alone];W[ee])");
  CAPTURE(text);
  const SgfTree tree = parse_sgf(text);
  CHECK(tree.info("SZ") == "9");
  CHECK(main_line(tree) == "dd ee");
}

TEST_CASE("A shortened name starts with a letter, so that it can be written back") {
  CHECK(parse_sgf("(;hi2cU_3[text])").info("U_3") == "text");
}

TEST_CASE("SGF text loses its escapes and soft line breaks") {
  CHECK(parse_sgf(R"((;C[a\]b\\c\:d(;e)\\]))").info("C") == R"(a]b\c:d(;e)\)");
  CHECK(parse_sgf("(;C[a\r\nb\rc\n\rd\\\r\ne\n\nf])").info("C") == "a\nb\nc\nde\n\nf");
  CHECK(parse_sgf(R"((;C[中\];B[aa\]]))").info("C") == "中];B[aa]");
  CHECK(parse_sgf("(;C[Ann [3k]: hello])").info("C") == "Ann [3k]: hello");
}

TEST_CASE("A collection is read game by game, and on past a broken one") {
  SgfReader reader(
      "(;GM[1];B[aa])(;GM[1];B[bb])\nnext:\n(;GM[1];B)\n(;GM[1];B[cc]\n(;GM[1];B[dd])\n");
  CHECK(main_line(reader.next().value()) == "aa");
  CHECK(main_line(reader.next().value()) == "bb");
  CHECK_THROWS_WITH(reader.next(), "line 3, column 9: \"B\" has no value in [ ]");
  CHECK_THROWS_WITH(reader.next(),
                    "line 5, column 1: a new game starts here, but the one before it lacks a ')'");
  CHECK(main_line(reader.next().value()) == "dd");
  CHECK_FALSE(reader.next());
  CHECK_FALSE(reader.next());
}

TEST_CASE("Merged games are variations of one root") {
  SgfReader reader("(;GM[1]\n(;GM[1];B[aa])\n(;GM[1];B[bb]))");
  CHECK(main_line(reader.next().value()) == "aa");
  CHECK_FALSE(reader.next());
}

TEST_CASE("Broken SGF is refused with its cause and place") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {"", "the file is empty"},
      {"<html>(none)</html>", "not an SGF file: no game starts with \"(;\""},
      {"(;SZ[9]\r\nC[é]C[cut", "line 2, column 6: the value of C has no closing ']'"},
      {"(;SZ[9]\r;B[aa]\x7F?)",
       "line 2, column 7: expected a property, ';', '(' or ')', but found \"?\?)\""},
      {"(;SZ[9](;B[aa]);W[bb])",
       "line 1, column 16: a node follows a variation: a '(' is missing, or a ')' too many"},
      {"(;SZ[9];B[aa]);W[bb])",
       "line 1, column 15: a node stands outside the game: a '(' is missing, or a ')' too many"},
  }));
  CHECK_THROWS_WITH(parse_sgf(text), message);
}

TEST_CASE("A game that stops before its last bracket is read with a warning") {
  const SgfTree tree = parse_sgf("(;SZ[9];B[dd](;W[ee]");
  CHECK(main_line(tree) == "dd ee");
  CHECK(tree.warnings ==
        Values{"line 1, column 21: the file ends before the game's ')', and may be cut short"});
}

TEST_CASE("A game with too many parts, or nested too deeply, is refused") {
  std::string empty_variations = "(;";
  while (empty_variations.size() <= kMaxSgfGameParts) {
    empty_variations += "()";
  }
  CHECK_THROWS_WITH(parse_sgf(empty_variations),
                    "line 1, column 5000002: the game has more than 5000000 nodes and values");
  CHECK_THROWS_WITH(parse_sgf("(;" + std::string(kMaxSgfNesting, '(')),
                    "line 1, column 2000002: variations are nested more than 2000000 deep");
}

TEST_CASE("A file that cannot be read gives the system's reason") {
  CHECK_THROWS_WITH(read_sgf_file(TOBI_SOURCE_DIR "/absent.sgf"), "No such file or directory");
  CHECK_THROWS_WITH(read_sgf_file(TOBI_SOURCE_DIR), "Is a directory");
}

}  // namespace
}  // namespace tobi
