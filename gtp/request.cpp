#include "gtp/request.h"

#include <algorithm>

namespace tobi::gtp {
namespace {

std::string without_control_characters(std::string_view line) {
  std::string result(line);
  std::replace(result.begin(), result.end(), '\t', ' ');
  std::erase_if(result, [](unsigned char c) { return c < ' ' || c == 0x7f; });
  return result;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::string take_word(std::string_view& text) {
  std::string word(text.substr(0, text.find(' ')));
  text = trim(text.substr(word.size()));
  return word;
}

}  // namespace

std::optional<Request> parse_request(std::string_view line) {
  // Windows editors and PowerShell start a file or a pipe with this.
  constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";
  line = line.substr(0, line.find('#'));
  Request command;
  command.is_too_long = line.size() > kMaxLineBytes;
  if (line.starts_with(kByteOrderMark)) {
    line.remove_prefix(kByteOrderMark.size());
  }
  const std::string clean = without_control_characters(line);
  std::string_view rest = trim(clean);
  if (rest.empty() && !command.is_too_long) {
    return std::nullopt;
  }
  command.name = take_word(rest);
  if (!command.name.empty() && command.name.find_first_not_of("0123456789") == std::string::npos) {
    command.id = command.name;
    command.name = take_word(rest);
  }
  command.arguments = rest;
  return command;
}

bool is_interrupt(std::string_view line) {
  return trim(without_control_characters(line)) == "# interrupt";
}

}  // namespace tobi::gtp
