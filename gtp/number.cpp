#include "gtp/number.h"

#include <cmath>
#include <locale>
#include <sstream>
#include <string>

namespace tobi::gtp {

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

}  // namespace tobi::gtp
