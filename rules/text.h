#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

// Words and numbers, as files and people write them.

namespace tobi {

// Independent of the locale, unlike std::tolower.
inline std::string lower_case(std::string_view text) {
  std::string result(text);
  for (char& c : result) {
    if (c >= 'A' && c <= 'Z') {
      c = static_cast<char>(c - 'A' + 'a');
    }
  }
  return result;
}

std::string_view trim_space(std::string_view text);

// A user's text for a message: in quotes, and cut short if it is long.
std::string quote(std::string_view text);

// As std::from_chars would, which libc++ has only for integers. Zero and normal numbers only.
std::optional<double> parse_decimal(std::string_view text);

// The whole text as a finite number that fits the type, whatever the locale.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  if constexpr (std::is_same_v<Number, double>) {
    return parse_decimal(text);
  } else {
    Number value{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
  }
}

inline bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace tobi
