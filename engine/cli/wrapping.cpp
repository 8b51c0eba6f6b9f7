#include "engine/cli/wrapping.h"

#include <algorithm>

namespace tobi {
namespace {

constexpr char kEscape = '\x1b';

std::size_t end_of_word(std::string_view line, std::size_t at) {
  constexpr std::string_view kEndOfColor = "\x1b[0m";
  while (at < line.size() && line[at] != ' ') {
    at = line[at] == kEscape ? std::min(line.find(kEndOfColor, at), line.size()) + 1 : at + 1;
  }
  return std::min(at, line.size());
}

}  // namespace

int shown_width(std::string_view text) {
  int width = 0;
  bool is_in_color_code = false;
  for (const unsigned char byte : text) {
    if (is_in_color_code || byte == kEscape) {
      is_in_color_code = byte != 'm';
    } else if ((byte & 0xC0U) != 0x80U) {
      ++width;
    }
  }
  return width;
}

std::vector<std::string> wrapped(std::string_view line, int columns) {
  const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
  std::size_t end = end_of_word(line, indent);
  std::vector<std::string> lines{std::string(line.substr(0, end))};
  for (std::size_t start = 0; (start = line.find_first_not_of(' ', end)) < line.size();) {
    const std::size_t gap = end;
    end = end_of_word(line, start);
    const std::string_view part = line.substr(start, line.find("  ", start) - start);
    if (start > gap + 1 && static_cast<int>(indent) + shown_width(part) <= columns) {
      end = std::max(end, start + part.size());
    }
    if (shown_width(lines.back()) + shown_width(line.substr(gap, end - gap)) <= columns) {
      lines.back() += line.substr(gap, end - gap);
    } else {
      lines.emplace_back(indent, ' ') += line.substr(start, end - start);
    }
  }
  return lines;
}

}  // namespace tobi
