#include "engine/system/file_text.h"

#include <array>
#include <optional>
#include <utility>

#include "engine/system/system.h"
#include "rules/ascii.h"
#include "rules/record/encoding.h"
#include "rules/record/sgf_tree.h"
#include "rules/record/utf8.h"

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
  std::optional<std::string> converted =
      charset == kUtf8 ? source : convert_to_utf8(source, system_name(charset));
  if (!converted) {
    converted = convert_to_utf8(source, system_name(choose_charset("", text)));
  }
  return map_characters(converted.value_or(source), [](char32_t c) { return c; });
}

std::string printable(std::string_view text) {
  return map_characters(text, printable_character);
}

}  // namespace tobi
