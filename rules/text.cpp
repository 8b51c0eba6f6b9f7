#include "rules/text.h"

#include <algorithm>
#include <cmath>
#include <locale>
#include <sstream>

namespace tobi {

std::string_view trim_space(std::string_view text) {
  constexpr std::string_view kSpace = " \t\n\r";
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(kSpace)));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  if (text.size() <= kLongest) {
    return "'" + std::string(text) + "'";
  }
  std::size_t length = kLongest;
  while (length > 0 && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80U) {
    --length;  // Not in the middle of a UTF-8 character.
  }
  return "'" + std::string(text.substr(0, length)) + "...'";
}

std::optional<double> parse_decimal(std::string_view text) {
  // Streams take more than that, and not the same in every library.
  if (text.starts_with('+') ||
      text.find_first_not_of("0123456789+-.eE") != std::string_view::npos) {
    return std::nullopt;
  }
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());
  double value = 0;
  const bool is_whole = stream >> value && stream.eof();
  const bool says_zero = text.find_first_of("123456789") >= text.find_first_of("eE");
  return is_whole && (says_zero || std::isnormal(value)) ? std::optional(value) : std::nullopt;
}

}  // namespace tobi
