#pragma once

#include <string>
#include <string_view>

// From bytes to text. uchardet recognises encodings, the system converts them, and UTF8-CPP
// validates the result.

namespace tobi {

constexpr bool is_ascii(char byte) {
  return static_cast<unsigned char>(byte) < 0x80;
}

bool is_utf8(std::string_view bytes);

// Whether this names an encoding that can be converted, other than ASCII and Unicode's.
bool is_legacy_name(std::string_view charset);

// uchardet's guess, or "" if it has none.
std::string recognised_charset(std::string_view bytes);

// Always valid UTF-8: what `charset` cannot explain becomes U+FFFD.
std::string to_utf8(std::string_view bytes, std::string_view charset);

// Whether a character's second byte may look like '\' or ']', as in Shift_JIS, GBK and Big5.
bool hides_punctuation(std::string_view charset);

// A file whose byte-order mark says UTF-16 or UTF-32 as UTF-8, without the mark. Every other
// encoding writes SGF's punctuation as ASCII, and is left as it is.
std::string to_ascii_compatible(std::string bytes);

}  // namespace tobi
