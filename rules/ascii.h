#pragma once

#include <string>
#include <string_view>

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

}  // namespace tobi
