#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tobi::gtp {

// A longer command is refused. This leaves room for some 150,000 moves on one line.
inline constexpr std::size_t kMaxLineBytes = std::size_t{1} << 20U;

// One command as the client sent it.
struct Request {
  std::string id;    // Empty when none was sent.
  std::string name;  // Empty when the line holds only an id.
  std::string arguments;
  bool is_too_long = false;
};

// Cleans a line up as GTP prescribes, and splits it. A blank line or a comment gives nothing.
std::optional<Request> parse_request(std::string_view line);

// Whether this is GoGui's "# interrupt".
bool is_interrupt(std::string_view line);

}  // namespace tobi::gtp
