#include <utf8cpp/utf8.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <utility>

#include "rules/record/converter.h"

// Windows has no iconv, and knows encodings by number.

namespace tobi {
namespace {

std::optional<UINT> code_page(const std::string& charset) {
  constexpr auto kNamed = std::to_array<std::pair<std::string_view, UINT>>(
      {{"gb18030", 936}, {"big5", 950}, {"euc-jp", 20932}, {"koi8-r", 20866}});
  // Each of these is followed by a number, to which the code page adds this.
  constexpr auto kNumbered = std::to_array<std::pair<std::string_view, UINT>>(
      {{"cp", 0}, {"windows-", 0}, {"iso-8859-", 28590}});
  for (const auto& [known, page] : kNamed) {
    if (charset == known) {
      return page;
    }
  }
  for (const auto& [prefix, offset] : kNumbered) {
    if (UINT number = 0; charset.starts_with(prefix)) {
      std::from_chars(charset.data() + prefix.size(), charset.data() + charset.size(), number);
      return offset + number;
    }
  }
  return std::nullopt;
}

// UTF-16 and UTF-32 have no code page.
template <typename Unit>
std::basic_string<Unit> units_of(std::string bytes, const std::string& charset) {
  const bool is_big_endian = bytes.find("\xFE\xFF") == sizeof(Unit) - 2;
  std::basic_string<Unit> units(bytes.size() / sizeof(Unit), 0);
  for (std::size_t i = 0; is_big_endian && i < units.size(); ++i) {
    std::reverse(&bytes[i * sizeof(Unit)], &bytes[(i + 1) * sizeof(Unit)]);
  }
  std::memcpy(units.data(), bytes.data(), units.size() * sizeof(Unit));
  return units;
}

std::string narrowed(const std::wstring& wide) {
  const auto encode = [&](char* out, int room) {
    return WideCharToMultiByte(CP_UTF8, 0, wide.data(), static_cast<int>(wide.size()), out, room,
                               nullptr, nullptr);
  };
  std::string text(encode(nullptr, 0), '\0');
  encode(text.data(), static_cast<int>(text.size()));
  return text;
}

}  // namespace

std::optional<std::string> convert_to_utf8(std::string bytes, const std::string& charset) {
  if (charset.starts_with("utf-16")) {
    return narrowed(units_of<wchar_t>(std::move(bytes), charset));
  }
  if (charset.starts_with("utf-32")) {
    const std::u32string units = units_of<char32_t>(std::move(bytes), charset);
    std::string text;
    utf8::unchecked::utf32to8(units.begin(), units.end(), std::back_inserter(text));
    return text;
  }
  const std::optional<UINT> page = code_page(charset);
  if (!page || IsValidCodePage(*page) == 0) {
    return std::nullopt;
  }
  const int size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), L'\0');
  wide.resize(MultiByteToWideChar(*page, 0, bytes.data(), size, wide.data(), size));
  return narrowed(wide);
}

}  // namespace tobi
