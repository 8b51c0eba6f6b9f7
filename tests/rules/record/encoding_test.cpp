#include "rules/record/encoding.h"

#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_writer.h"
#include "tests/support/catch.h"

namespace tobi {
namespace {

template <typename Unit>
std::string bytes_of(std::basic_string_view<Unit> text, bool big_endian) {
  std::string bytes;
  for (const Unit unit : text) {
    for (std::size_t i = 0; i < sizeof(Unit); ++i) {
      bytes += static_cast<char>(unit >> (8 * (big_endian ? sizeof(Unit) - 1 - i : i)));
    }
  }
  return bytes;
}

TEST_CASE("UTF-16 and UTF-32 are read in either byte order, and refused by name without a mark") {
  const bool big_endian = GENERATE(false, true);
  const std::u16string_view narrow = u"\uFEFF棋譜\n(;CA[UTF-16]PB[崝é𠮷])";
  const std::u32string_view wide = U"\uFEFF棋譜\n(;CA[UTF-32]PB[崝é𠮷])";
  for (const std::string& bytes : {bytes_of(narrow, big_endian), bytes_of(wide, big_endian)}) {
    const SgfTree tree = parse_sgf(bytes);
    CHECK(tree.info("PB") == "崝é𠮷");
    CHECK(write_sgf(tree) == "(;CA[UTF-8]PB[崝é𠮷])\n");
  }
  for (const std::string& bytes :
       {bytes_of(narrow.substr(1), big_endian), bytes_of(wide.substr(1), big_endian)}) {
    CHECK_THROWS_WITH(parse_sgf(bytes),
                      "the file is not text, or is UTF-16 or UTF-32 without a byte-order mark: "
                      "save it as UTF-8");
  }
}

TEST_CASE("A tree tells whether its encoding is a guess") {
  const std::string names = "PB[\xCD\xF5\xB7\xBC])";
  CHECK(parse_sgf("(;" + names).guessed_encoding);
  CHECK(parse_sgf("(;CA[UTF-8]" + names).guessed_encoding);
  CHECK(parse_sgf("(;CA[unheard of]" + names).guessed_encoding);
  CHECK_FALSE(parse_sgf("(;CA[GBK]" + names).guessed_encoding);
  CHECK_FALSE(parse_sgf("(;PB[王芳])").guessed_encoding);
}

TEST_CASE("Zeros inside a value do not make a file UTF-16") {
  const std::string comment("(\0[\0", 4);
  for (const std::string opening : {"(;SZ[9]C[", "(;SZ[19]C["}) {
    CHECK(parse_sgf(opening + comment + "\\]])").info("C") == comment + ']');
  }
}

TEST_CASE("Half a surrogate pair does not cost the rest of a file") {
  const std::u16string text = u"\uFEFF(;PB[a" + std::u16string(1, 0xD842) + u"];B[dd])";
  CHECK(write_sgf(parse_sgf(bytes_of<char16_t>(text, false))) == "(;PB[a\uFFFD]CA[UTF-8];B[dd])\n");
}

TEST_CASE("A character's second byte may look like a backslash or a bracket") {
  const auto [charset, bytes, name] = GENERATE(table<std::string, std::string, std::string>({
      {"Shift_JIS", "\x8E\x52\x95\x5C", "山表"},
      {"Shift_JIS", "\x8D\x5D\x8C\xCB\x8D\x5D", "江戸江"},
      {"Shift_JIS", "\x83\x5C\x83\x5D\x83\x5C", "ソゾソ"},
      {"GBK", "\xC0\xEE\xD5\x5C\xB2\xFD\x81\x5D\xBA\xE4", "李誠昌乚轰"},
      {"Big5", "\xB3\x5C\xAE\x61\xA5\x5C\xAB\xD8", "許家功建"},
      {"windows-1252", "Jos\xE9", "José"},
  }));
  const std::string declared =
      GENERATE(as<std::string>(), "", "UTF-8", "Shift_JIS", "GBK", "Big5", "windows-1252");
  CAPTURE(charset, declared);
  const SgfTree tree =
      parse_sgf("(;PB[" + bytes + "]CA[" + declared + "]KM[7]PW[" + bytes + "];B[dd])");
  for (const SgfTree& read : {tree, parse_sgf(write_sgf(tree))}) {
    CHECK(read.info("KM") == "7");
    CHECK(read.info("B") == "dd");
    // A name this short is too little to recognise an encoding by.
    CHECK(read.info("PB") == (declared == charset ? name : tree.info("PW")));
    CHECK(is_utf8(read.info("PB")));
  }
}

TEST_CASE("A declared name may pass for UTF-8 and a backslash") {
  CHECK(parse_sgf("(;CA[GBK]PB[\xE5\xB0\xB1\\]KM[7];B[dd])").info("KM") == "7");
}

TEST_CASE("Second bytes are also read where the writer escaped them") {
  const SgfTree tree = parse_sgf("(;CA[SJIS]PB[\x95\\\\]PW[\x8D\\]\x8C\xCB];B[dd])");
  CHECK(tree.info("PB") == "表");
  CHECK(tree.info("PW") == "江戸");
  CHECK(tree.info("B") == "dd");
}

TEST_CASE("The encoding follows the bytes where CA is absent or stale") {
  const auto [properties, comment] = GENERATE(table<std::string, std::string>({
      {"CA[GB2312]C[李昌镐]", "李昌镐"},
      {"CA[UTF-8]C[天津小龙\xE4\xBA]", "天津小龙\uFFFD\uFFFD"},
      {"CA[KOI8-R]C[\xE9\xD7\xC1\xCE]", "Иван"},
      {"CA[UTF-8]C["
       "\xBA\xDA\xC6\xE5\xB5\xC4\xD5\xE2\xD2\xBB\xCA\xD6\xCA\xC7\xBA\xC3\xC6\xE5\xA3\xAC\xB0\xD7"
       "\xC6\xE5\xD6\xD0\xD1\xEB\xB5\xC4\xB4\xF3\xC1\xFA\xD2\xD1\xBE\xAD\xC3\xBB\xD3\xD0\xBB\xEE"
       "\xC2\xB7\xC1\xCB]",
       "黑棋的这一手是好棋，白棋中央的大龙已经没有活路了"},
      {"C["
       "\x82\xB1\x82\xF1\x82\xC9\x82\xBF\x82\xCD\x81\x41\x82\xE6\x82\xEB\x82\xB5\x82\xAD\x82\xA8"
       "\x8A\xE8\x82\xA2\x82\xB5\x82\xDC\x82\xB7]",
       "こんにちは、よろしくお願いします"},
      {"C[cr\xE9\xE9 par]", "créé par"},
      {"C[\xC0\xCC\xC3\xA2\xC8\xA3 \xC1\xB6\xC8\xC6\xC7\xF6]", "이창호 조훈현"},
      {"C[\xA4\xB3\xA4\xF3\xA4\xCB\xA4\xC1\xA4\xCF]", "こんにちは"},
  }));
  CHECK(parse_sgf("(;" + properties + ')').info("C") == comment);
}

TEST_CASE("Each game of a collection has its own encoding") {
  SgfReader reader("(;CA[GBK]PB[\xB9\xC5\xC1\xA6])(;PB[古力])(;CA[latin1]KM[6½]PB[\xE9])");
  CHECK(reader.next().value().info("PB") == "古力");
  CHECK(reader.next().value().info("PB") == "古力");
  CHECK(reader.next().value().info("KM") == "6½");
}

}  // namespace
}  // namespace tobi
