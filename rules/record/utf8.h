#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tobi {

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

constexpr bool is_ascii(char byte) {
  return static_cast<unsigned char>(byte) < 0x80;
}

constexpr bool is_utf8_continuation(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

// Removes the first character from `text`, which is not empty. Where that is not UTF-8, it removes
// one byte and returns nothing.
std::optional<char32_t> take_utf8(std::string_view& text);

void append_utf8(std::string& text, char32_t character);

// The bytes that belong to no UTF-8 character.
std::size_t count_invalid_utf8(std::string_view text);

}  // namespace tobi
