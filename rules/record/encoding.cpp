#include "rules/record/encoding.h"

#include <uchardet.h>
#include <utf8cpp/utf8.h>

#include <array>
#include <memory>
#include <utility>

#include "rules/record/converter.h"
#include "rules/text.h"

namespace tobi {
namespace {

// Files that name a standard often use the larger set that Windows has in its place.
constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kSupersets{{
    {"gb2312", "gb18030"},
    {"gbk", "gb18030"},
    {"shift_jis", "cp932"},
    {"shift-jis", "cp932"},
    {"sjis", "cp932"},
    {"x-sjis", "cp932"},
    {"euc-kr", "cp949"},
    {"uhc", "cp949"},
    {"iso-8859-1", "cp1252"},
}};

std::optional<std::string> converted(std::string_view bytes, std::string_view charset) {
  std::string name = lower_case(charset);
  for (const auto& [standard, superset] : kSupersets) {
    name = name == standard ? superset : name;
  }
  return name.empty() ? std::nullopt : convert_to_utf8(std::string(bytes), name);
}

}  // namespace

bool is_utf8(std::string_view bytes) {
  return utf8::is_valid(bytes);
}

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

std::string to_utf8(std::string_view bytes, std::string_view charset) {
  return utf8::replace_invalid(converted(bytes, charset).value_or(std::string(bytes)));
}

bool hides_punctuation(std::string_view charset) {
  return is_legacy_name(charset) && !to_utf8("\xE0\\", charset).ends_with('\\');
}

std::string to_ascii_compatible(std::string bytes) {
  constexpr std::size_t kLongestMark = 4;
  const std::string marked = recognised_charset(bytes.substr(0, kLongestMark));
  if (marked == "UTF-16" || marked == "UTF-32") {
    bytes = to_utf8(bytes, marked);
  }
  if (utf8::starts_with_bom(bytes)) {
    bytes.erase(0, sizeof utf8::bom);
  }
  return bytes;
}

}  // namespace tobi
