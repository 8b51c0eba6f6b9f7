#include "rules/record/encoding.h"

#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_writer.h"
#include "rules/record/utf8.h"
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

TEST_CASE("UTF-16 and UTF-32 are read in either byte order, with or without a mark") {
  const bool big_endian = GENERATE(false, true);
  const std::size_t skip = GENERATE(0, 1);
  const std::u16string_view narrow = u"\uFEFF棋譜\n(;CA[UTF-16]PB[崝é𠮷])";
  const std::u32string_view wide = U"\uFEFF棋譜\n(;CA[UTF-32]PB[崝é𠮷])";
  for (const std::string& bytes :
       {bytes_of(narrow.substr(skip), big_endian), bytes_of(wide.substr(skip), big_endian)}) {
    const SgfTree tree = parse_sgf(bytes);
    CHECK(tree.info("PB") == "崝é𠮷");
    CHECK(write_sgf(tree) == "(;CA[UTF-8]PB[崝é𠮷])\n");
  }
}

TEST_CASE("Zeros inside a value do not make a file UTF-16") {
  const std::string comment("(\0[\0", 4);
  for (const std::string opening : {"(;SZ[9]C[", "(;SZ[19]C["}) {
    CHECK(parse_sgf(opening + comment + "\\]])").info("C") == comment + ']');
  }
}

TEST_CASE("A character's second byte may look like a backslash or a bracket") {
  const auto [charset, name] = GENERATE(table<std::string, std::string>({
      {"Shift_JIS", "\x8E\x52\x95\x5C"},          // 山表
      {"Shift_JIS", "\x8D\x5D\x8C\xCB\x8D\x5D"},  // 江戸江
      {"Shift_JIS", "\x83\x5C\x83\x5D\x83\x5C"},  // ソゾソ
      {"GBK", "\xC0\xEE\xD5\x5C\xB2\xFD\x81\x5D\xBA\xE4"},
      {"Big5", "\xB3\x5C\xAE\x61\xA5\x5C\xAB\xD8"},
      {"windows-1252", "Jos\xE9"},
  }));
  const bool is_declared = GENERATE(false, true);
  const std::string declaration = is_declared ? "CA[" + charset + ']' : "";
  CAPTURE(charset, declaration);
  const SgfTree tree = parse_sgf("(;PB[" + name + ']' + declaration + "PW[" + name + "];B[dd])");
  CHECK(tree.charset == charset);
  for (const SgfTree& read : {tree, parse_sgf(write_sgf(tree))}) {
    CHECK(read.info("PB") == name);
    CHECK(read.info("PW") == name);
    CHECK(read.info("B") == "dd");
  }
}

TEST_CASE("Second bytes are also read where the writer escaped them") {
  const SgfTree tree = parse_sgf("(;CA[SJIS]PB[\x95\\\\]PW[\x8D\\]\x8C\xCB];B[dd])");
  CHECK(tree.info("PB") == "\x95\\");
  CHECK(tree.info("PW") == "\x8D]\x8C\xCB");
  CHECK(tree.info("B") == "dd");
}

TEST_CASE("The encoding follows the bytes where CA is absent or stale") {
  CHECK(choose_charset("GB2312", "李昌镐") == "UTF-8");
  CHECK(choose_charset("UTF-8", "天津小龙\xE4\xBA") == "UTF-8");
  CHECK(choose_charset("KOI8-R", "\xE9\xD7\xC1\xCE") == "KOI8-R");
  CHECK(choose_charset("UTF-8", "[\xB9\xC5\xC1\xA6]") == "GBK");
  CHECK(choose_charset("", "[cr\xE9\xE9 par]") == "windows-1252");
  CHECK(choose_charset("", "[\xC0\xCC\xC3\xA2\xC8\xA3][\xC1\xB6\xC8\xC6\xC7\xF6]") == "EUC-KR");
  CHECK(choose_charset("", "[\xA4\xB3\xA4\xF3\xA4\xCB\xA4\xC1\xA4\xCF]") == "EUC-JP");
}

TEST_CASE("Overlong, surrogate and cut sequences are not UTF-8") {
  CHECK(count_invalid_utf8("aé中𠮷") == 0);
  CHECK(count_invalid_utf8("\xC0\x9B") == 2);
  CHECK(count_invalid_utf8("\xED\xA0\x80") == 3);
  CHECK(count_invalid_utf8("\xF4\x90\x80\x80") == 4);
  CHECK(count_invalid_utf8("a\xE4\xB8") == 2);
}

}  // namespace
}  // namespace tobi
