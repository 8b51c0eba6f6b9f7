#include "rules/record/encoding.h"

#include <uchardet.h>
#include <utf8cpp/utf8.h>

#include <array>
#include <memory>
#include <utility>

#include "rules/ascii.h"
#include "rules/record/converter.h"

namespace tobi {
namespace {

// Files that name a standard often use the larger set that Windows has in its place.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> kSupersets{{
    {"gb2312", "gb18030"},
    {"gbk", "gb18030"},
    {"shift_jis", "cp932"},
    {"shift-jis", "cp932"},
    {"sjis", "cp932"},
    {"x-sjis", "cp932"},
    {"euc-kr", "cp949"},
    {"iso-8859-1", "cp1252"},
}};

std::optional<std::string> converted(std::string_view bytes, std::string_view charset) {
  std::string name = lower_case(charset);
  for (const auto& [standard, superset] : kSupersets) {
    name = name == standard ? superset : name;
  }
  return name.empty() ? std::nullopt : convert_to_utf8(std::string(bytes), name);
}

// Empty if uchardet cannot tell.
std::string recognised_charset(std::string_view bytes) {
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
  uchardet_data_end(detector.get());
  return uchardet_get_charset(detector.get());
}

bool is_legacy_name(std::string_view charset) {
  const std::string name = lower_case(charset);
  return !name.starts_with("utf") && !name.ends_with("ascii") && converted("", name);
}

// uchardet knows UTF-16 and UTF-32 only by their marks. Without one, the zeros round a '[' show
// them, unless a game has already opened in single bytes.
std::string unmarked_wide_charset(std::string_view bytes) {
  using std::string_view_literals::operator""sv;
  const std::string_view head = bytes.substr(0, bytes.find("(;"));
  if (const std::size_t at = head.find("\0\0\0[\0\0"sv); at != std::string::npos) {
    return at % 4 == 0 ? "UTF-32BE" : "UTF-32LE";
  }
  const std::size_t at = head.find("\0[\0"sv);
  return at == std::string::npos ? "" : at % 2 == 0 ? "UTF-16BE" : "UTF-16LE";
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  return utf8::is_valid(bytes);
}

std::string legacy_charset(std::string_view declared, std::string_view bytes) {
  return is_legacy_name(declared) ? std::string(declared) : recognised_charset(bytes);
}

std::string to_utf8(std::string_view bytes, std::string_view charset) {
  return utf8::replace_invalid(converted(bytes, charset).value_or(std::string(bytes)));
}

bool hides_punctuation(std::string_view charset) {
  return is_legacy_name(charset) && !to_utf8("\xE0\\", charset).ends_with('\\');
}

std::string to_ascii_compatible(std::string bytes) {
  constexpr std::size_t kLongestMark = 4;
  const std::string marked = recognised_charset(bytes.substr(0, kLongestMark));
  const bool has_wide_mark = marked == "UTF-16" || marked == "UTF-32";
  if (const std::string wide = has_wide_mark ? marked : unmarked_wide_charset(bytes);
      !wide.empty()) {
    bytes = to_utf8(bytes, wide);
  }
  if (utf8::starts_with_bom(bytes)) {
    bytes.erase(0, sizeof utf8::bom);
  }
  return bytes;
}

}  // namespace tobi
