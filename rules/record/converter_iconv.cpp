#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "rules/record/converter.h"

#if defined(__EMSCRIPTEN__)
#include <emscripten.h>

// A browser knows more encodings than its C library here, and all of Windows' additions to them.
// Returns the length of the text, or -1 for an unknown encoding.
// clang-format off
EM_JS(int, decode_in_browser, (const char* charset, const char* bytes, int size, char* text), {
  const name = UTF8ToString(charset);
  try {
    const decoder = new TextDecoder({cp932: 'shift_jis', cp949: 'euc-kr'}[name] || name);
    const decoded = decoder.decode(HEAPU8.slice(bytes, bytes + size));
    return new TextEncoder().encodeInto(decoded, HEAPU8.subarray(text, text + 3 * size)).written;
  } catch (unknown) {
    return -1;
  }
})
// clang-format on
#endif

namespace tobi {

std::optional<std::string> convert_to_utf8(std::string bytes, const std::string& charset) {
#if defined(__EMSCRIPTEN__)
  // A browser does not go by a byte-order mark.
  if (!charset.starts_with("utf")) {
    std::string text(3 * bytes.size(), '\0');
    const int length = decode_in_browser(charset.c_str(), bytes.data(), bytes.size(), text.data());
    return length < 0 ? std::nullopt : std::optional(text.substr(0, length));
  }
#endif
  iconv_t converter = iconv_open("UTF-8", charset.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    return std::nullopt;
  }
  const std::size_t unit = charset.starts_with("utf-32")   ? 4
                           : charset.starts_with("utf-16") ? 2
                                                           : 1;
  std::string text;
  std::array<char, 4096> block;
  char* in = bytes.data();
  for (std::size_t left = bytes.size(); in != nullptr;) {
    // A last call without input gives up a letter that was waiting for its accent.
    in = left > 0 ? in : nullptr;
    char* out = block.data();
    std::size_t room = block.size();
    const bool is_stuck =
        iconv(converter, &in, &left, &out, &room) == static_cast<std::size_t>(-1) && errno != E2BIG;
    text.append(block.data(), out);
    if (is_stuck && left > 0) {
      text += "\uFFFD";
      in += std::min(unit, left);
      left -= std::min(unit, left);
    }
  }
  iconv_close(converter);
  return text;
}

}  // namespace tobi
