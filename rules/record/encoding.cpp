#include "rules/record/encoding.h"

#include <algorithm>
#include <array>
#include <functional>

#include "rules/ascii.h"
#include "rules/record/sgf_tree.h"
#include "rules/record/utf8.h"

namespace tobi {
namespace {

struct WideEncoding {
  std::size_t width;
  bool big_endian;

  char32_t unit(std::string_view bytes, std::size_t at) const {
    char32_t result = 0;
    for (std::size_t i = 0; i < width; ++i) {
      result =
          result << 8 | static_cast<unsigned char>(bytes[at + (big_endian ? i : width - 1 - i)]);
    }
    return result;
  }

  // Without a mark, the '(' and '[' of the first game give the encoding away.
  bool fits(std::string_view bytes) const {
    constexpr std::size_t kSampleBytes = 4096;
    // What follows a game's opening in single bytes may be a value that holds zeros.
    const std::size_t end =
        std::min({bytes.size(), kSampleBytes, bytes.substr(0, kSampleBytes).find("(;")});
    bool has_opening = false;
    for (std::size_t at = 0; at + width <= end; at += width) {
      const char32_t character = unit(bytes, at);
      if ((at == 0 && character == 0xFEFF) || (has_opening && character == '[')) {
        return true;
      }
      has_opening |= character == '(';
    }
    return false;
  }

  std::string decode(std::string_view bytes) const {
    const auto is_half = [](char32_t half, char32_t first) { return (half & ~0x3FFU) == first; };
    std::string text;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
      char32_t character = unit(bytes, at);
      if (is_half(character, 0xD800) && at + 2 * width <= bytes.size() &&
          is_half(unit(bytes, at + width), 0xDC00)) {
        at += width;
        character = 0x10000 + ((character & 0x3FF) << 10 | (unit(bytes, at) & 0x3FF));
      }
      const bool is_valid =
          character <= 0x10FFFF && !is_half(character, 0xD800) && !is_half(character, 0xDC00);
      append_utf8(text, is_valid ? character : kReplacementCharacter);
    }
    return text;
  }
};

constexpr std::array<WideEncoding, 4> kWideEncodings{
    {{4, false}, {4, true}, {2, false}, {2, true}}};

bool is_between(char byte, int low, int high) {
  const int value = static_cast<unsigned char>(byte);
  return value >= low && value <= high;
}

bool starts_pair(std::string_view text, std::size_t at, LeadBytes leads) {
  if (leads == LeadBytes::kNone || at + 1 >= text.size() || !is_between(text[at + 1], 0x40, 0xFE)) {
    return false;
  }
  const bool is_half_width_kana = leads == LeadBytes::kShiftJis && is_between(text[at], 0xA0, 0xDF);
  return is_between(text[at], 0x81, 0xFE) && !is_half_width_kana;
}

// Letters and digits only, in lower case.
std::string bare_charset_name(std::string_view charset) {
  std::string name = lower_case(charset);
  std::erase_if(name, [](char c) { return !is_between(c, 'a', 'z') && !is_between(c, '0', '9'); });
  return name;
}

// What the text looks like when each high byte is taken with the byte after it.
struct PairCounts {
  int all = 0;
  int lone = 0;         // Followed by a byte that ends no pair in any encoding.
  int ascii_trail = 0;  // Followed by an ASCII byte of any kind.
  int in_word = 0;      // Straight after a small letter, as accents are.
  int shift_jis = 0;    // A lead that GB 2312, Big5 and the EUCs do not use.
  int kana = 0;         // In EUC-JP.
  int hangul = 0;       // In EUC-KR.

  explicit PairCounts(std::string_view text) {
    bool follows_letter = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char byte = text[at];
      if (!is_ascii(byte)) {
        in_word += follows_letter ? 1 : 0;
        add(byte, ++at < text.size() ? text[at] : ' ');
      }
      follows_letter = is_between(byte, 'a', 'z');
    }
  }

  void add(char lead, char trail) {
    ++all;
    lone += is_between(trail, 0, 0x3F) ? 1 : 0;
    ascii_trail += is_ascii(trail) ? 1 : 0;
    shift_jis += is_between(lead, 0x81, 0x9F) ? 1 : 0;
    kana += is_between(lead, 0xA4, 0xA5) && !is_ascii(trail) ? 1 : 0;
    hangul += is_between(lead, 0xB0, 0xC8) && !is_ascii(trail) ? 1 : 0;
  }
};

std::string guess_charset(std::string_view text) {
  const PairCounts pairs(text);
  const bool has_low_leads = pairs.shift_jis * 2 > pairs.all;
  const bool has_single_accents = pairs.ascii_trail * 4 > pairs.all * 3 && !has_low_leads;
  if (pairs.lone * 8 > pairs.all || pairs.in_word * 2 > pairs.all || has_single_accents) {
    return "windows-1252";
  }
  if (pairs.shift_jis > 0) {
    return has_low_leads ? "Shift_JIS" : "GBK";
  }
  if (pairs.ascii_trail * 5 > pairs.all) {
    return "Big5";
  }
  if (pairs.kana * 4 > pairs.all) {
    return "EUC-JP";
  }
  return pairs.all >= 4 && pairs.hangul * 10 >= pairs.all * 9 ? "EUC-KR" : "GBK";
}

}  // namespace

std::string to_ascii_compatible(std::string bytes) {
  const auto wide = std::ranges::find_if(
      kWideEncodings, [&](const WideEncoding& encoding) { return encoding.fits(bytes); });
  if (wide != kWideEncodings.end()) {
    bytes = wide->decode(bytes);
  }
  constexpr std::string_view kMark = "\xEF\xBB\xBF";
  if (bytes.starts_with(kMark)) {
    bytes.erase(0, kMark.size());
  }
  return bytes;
}

std::string choose_charset(std::string_view declared, std::string_view text) {
  const auto high = static_cast<std::size_t>(std::ranges::count_if(text, std::not_fn(is_ascii)));
  // A few bad bytes are a name that a server cut off in the middle of a character.
  if (high == 0 || count_invalid_utf8(text) * 5 <= high) {
    return std::string(kUtf8);
  }
  const std::string name = bare_charset_name(declared);
  if (name.empty() || name.starts_with("utf") || name.ends_with("ascii")) {
    return guess_charset(text);
  }
  return std::string(declared);
}

LeadBytes lead_bytes_of(std::string_view charset) {
  const std::string name = bare_charset_name(charset);
  const auto has = [&](std::string_view part) { return name.find(part) != std::string::npos; };
  if (has("shiftjis") || has("sjis") || has("932") || has("31j") || has("mskanji")) {
    return LeadBytes::kShiftJis;
  }
  const bool is_chinese = has("gb") || has("936") || has("big5") || has("950");
  return is_chinese ? LeadBytes::kAllHigh : LeadBytes::kNone;
}

std::string sgf_unescape(std::string_view value, LeadBytes leads) {
  std::string text;
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (starts_pair(value, at, leads)) {
      text += value[at++];
      // Programs that know nothing of the encoding escape the second byte.
      const std::string_view trail = value.substr(at, 2);
      at += trail == "\\\\" || trail == "\\]" ? 1 : 0;
      text += value[at];
      continue;
    }
    const bool is_escaped = value[at] == '\\' && at + 1 < value.size();
    if (is_escaped && !is_ascii(value[at + 1])) {
      continue;
    }
    at += is_escaped ? 1 : 0;
    if (value[at] != '\n' && value[at] != '\r') {
      text += value[at];
      continue;
    }
    const std::string_view line_end = value.substr(at, 2);
    at += line_end == "\r\n" || line_end == "\n\r" ? 1 : 0;
    text += is_escaped ? "" : "\n";
  }
  return text;
}

std::string sgf_escape(std::string_view text, LeadBytes leads) {
  std::string value;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (starts_pair(text, at, leads)) {
      value += text[at++];
    } else if (text[at] == '\\' || text[at] == ']') {
      value += '\\';
    }
    value += text[at];
  }
  return value;
}

}  // namespace tobi
