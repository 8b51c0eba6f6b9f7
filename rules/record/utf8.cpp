#include "rules/record/utf8.h"

#include <array>
#include <bit>

namespace tobi {
namespace {

// The first character that needs 2, 3 and 4 bytes, and the end of Unicode.
constexpr std::array<char32_t, 4> kFirstOfLength{0x80, 0x800, 0x10000, 0x110000};

}  // namespace

std::optional<char32_t> take_utf8(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  const int length = std::countl_one(lead);
  if (length == 0) {
    return lead;
  }
  const std::size_t rest = length - 1;
  if (length == 1 || length > 4 || text.size() < rest) {
    return std::nullopt;
  }
  char32_t character = lead & (0x7FU >> length);
  for (const char byte : text.substr(0, rest)) {
    if (!is_utf8_continuation(byte)) {
      return std::nullopt;
    }
    character = character << 6 | (byte & 0x3F);
  }
  const bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (is_surrogate || character < kFirstOfLength[rest - 1] || character >= kFirstOfLength.back()) {
    return std::nullopt;
  }
  text.remove_prefix(rest);
  return character;
}

void append_utf8(std::string& text, char32_t character) {
  int rest = 0;
  while (rest < 3 && character >= kFirstOfLength[rest]) {
    ++rest;
  }
  const unsigned marker = rest == 0 ? 0 : 0xFF80U >> rest;
  text += static_cast<char>(marker | character >> (6 * rest));
  while (rest-- > 0) {
    text += static_cast<char>(0x80 | (character >> (6 * rest) & 0x3F));
  }
}

std::size_t count_invalid_utf8(std::string_view text) {
  std::size_t count = 0;
  while (!text.empty()) {
    count += take_utf8(text) ? 0 : 1;
  }
  return count;
}

}  // namespace tobi
