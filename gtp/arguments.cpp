#include "gtp/arguments.h"

#include <algorithm>

#include "gtp/failure.h"

namespace tobi::gtp {

Arguments::Arguments(std::string_view text) : text_(text) {
  std::size_t start = text.find_first_not_of(' ');
  while (start != std::string_view::npos) {
    std::size_t end = text[start] == '"' ? text.find('"', start + 1) : std::string_view::npos;
    if (end != std::string_view::npos) {
      words_.emplace_back(text.substr(start + 1, end - start - 1));
    } else {
      end = std::min(text.find(' ', start), text.size());
      words_.emplace_back(text.substr(start, end - start));
    }
    start = text.find_first_not_of(' ', end + 1);
  }
}

const std::string& Arguments::peek() const {
  if (empty()) {
    throw Failure("syntax error: an argument is missing");
  }
  return words_[next_];
}

const std::string& Arguments::word() {
  const std::string& result = peek();
  ++next_;
  return result;
}

}  // namespace tobi::gtp
