#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tobi::gtp {

// The words after a command's name, read from left to right. Double quotes keep a word with
// spaces together, as GoGui writes file names. A missing or malformed word throws a Failure.
class Arguments {
 public:
  explicit Arguments(std::string_view text = {});

  // As sent, quotes included.
  const std::string& text() const { return text_; }
  std::size_t remaining() const { return words_.size() - next_; }
  bool empty() const { return remaining() == 0; }

  const std::string& peek() const;
  const std::string& word();

 private:
  std::string text_;
  std::vector<std::string> words_;
  std::size_t next_ = 0;
};

}  // namespace tobi::gtp
