#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tobi {

// Turns UTF-16 and UTF-32, with or without a byte-order mark, into UTF-8, and drops UTF-8's mark.
// Every other encoding writes SGF's punctuation as ASCII, and is left as it is.
std::string to_ascii_compatible(std::string bytes);

// The encoding of a game's `text`. UTF-8 is recognised whatever the `declared` name says, since
// editors convert files and leave CA as it was. Without a usable name, the result is a guess.
std::string choose_charset(std::string_view declared, std::string_view text);

// Which bytes start a character of two, whose second byte may look like '\' or ']'.
enum class LeadBytes : std::uint8_t { kNone, kShiftJis, kAllHigh };

LeadBytes lead_bytes_of(std::string_view charset);

// Between a value as it stands between its brackets, and its text.
std::string sgf_unescape(std::string_view value, LeadBytes leads);
std::string sgf_escape(std::string_view text, LeadBytes leads);

}  // namespace tobi
