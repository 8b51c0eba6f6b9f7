#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace tobi::gtp {

// Thrown by a command, before it has changed anything. The message follows the `?`.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// A user's text for a message: in quotes, and cut short if it is long.
inline std::string quote(std::string_view text) {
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

// For an argument of the wrong form. `expected` is a phrase such as "an integer".
class SyntaxError : public Failure {
 public:
  SyntaxError(std::string_view text, std::string_view expected)
      : Failure("syntax error: " + quote(text) + " is not " + std::string(expected)) {}
};

}  // namespace tobi::gtp
