#include "engine/file_text.h"

#include <iconv.h>

#include <array>
#include <cstdint>
#include <optional>
#include <utility>

#include "rules/ascii.h"
#include "rules/sgf_encoding.h"
#include "rules/sgf_tree.h"
#include "rules/utf8.h"

namespace tobi {
namespace {

// Files that name a standard often use the larger set that Windows has in its place.
constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kSupersets{{
    {"gb2312", "GB18030"},
    {"gbk", "GB18030"},
    {"shift_jis", "CP932"},
    {"shift-jis", "CP932"},
    {"sjis", "CP932"},
    {"euc-kr", "CP949"},
    {"iso-8859-1", "CP1252"},
}};

std::string system_name(std::string_view charset) {
  const std::string name = lower_case(charset);
  for (const auto& [standard, superset] : kSupersets) {
    if (name == standard) {
      return std::string(superset);
    }
  }
  return std::string(charset);
}

std::optional<std::string> convert(std::string source, std::string_view charset) {
  constexpr std::size_t kMostGrowth = 12;  // A byte may stand for several characters.
  std::string result(source.size() * kMostGrowth, '\0');
  iconv_t converter = iconv_open("UTF-8", system_name(charset).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return std::nullopt;
  }
  char* in = source.data();
  char* out = result.data();
  std::size_t in_left = source.size();
  std::size_t out_left = result.size();
  while (iconv(converter, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1) &&
         in_left > 0 && out_left > 0) {
    *out++ = '\xFF';  // Not UTF-8, so the caller replaces it.
    --out_left;
    ++in;
    --in_left;
  }
  iconv_close(converter);
  result.resize(result.size() - out_left);
  return result;
}

template <typename Replace>
std::string map_characters(std::string_view text, Replace replace) {
  std::string result;
  while (!text.empty()) {
    append_utf8(result, replace(take_utf8(text).value_or(kReplacementCharacter)));
  }
  return result;
}

char32_t printable_character(char32_t c) {
  if (c == '\t' || c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029) {
    return ' ';
  }
  const bool is_control = c < ' ' || (c >= 0x7F && c <= 0x9F);
  const bool sets_direction = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
  return is_control || sets_direction ? kReplacementCharacter : c;
}

}  // namespace

std::string to_utf8(std::string_view text, std::string_view charset) {
  const std::string source(text);
  std::optional<std::string> converted = charset == kUtf8 ? source : convert(source, charset);
  if (!converted) {
    converted = convert(source, choose_charset("", text));
  }
  return map_characters(converted.value_or(source), [](char32_t c) { return c; });
}

std::string printable(std::string_view text) {
  return map_characters(text, printable_character);
}

}  // namespace tobi
