#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "rules/record/converter.h"

namespace tobi {

std::optional<std::string> convert_to_utf8(std::string bytes, const std::string& charset) {
#if defined(__EMSCRIPTEN__)
  // Its C library has no Windows superset of Shift_JIS.
  iconv_t converter = iconv_open("UTF-8", charset == "cp932" ? "shift_jis" : charset.c_str());
#else
  iconv_t converter = iconv_open("UTF-8", charset.c_str());
#endif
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
