#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "rules/record/sgf_tree.h"

namespace tobi {

// On a new line, such text is taken for the start of another game.
bool opens_as_a_root(std::string_view text);

// Cuts SGF text into punctuation and properties, and knows where it is.
class SgfScanner {
 public:
  // `text` is in an encoding that extends ASCII.
  explicit SgfScanner(std::string text) : text_(std::move(text)) {}

  // Skips whatever stands before the next game's '(', and says whether there is one.
  bool find_game();
  // Throws if nodes stand before the next game. To skip them as prose would lose moves unseen.
  void refuse_stray_nodes();
  // Whether a line starts here with "(;" and a property that only a game's first node has.
  bool is_at_root_on_new_line() const;
  void skip_to_root_on_new_line();

  // Skips space, and says whether anything follows.
  bool find_token();
  char peek() const { return text_[position_]; }
  void skip() { ++position_; }
  // Throws unless a property starts here. The values are still escaped. Stops early once it has
  // more than `most_values`.
  SgfProperty read_property(std::size_t most_values);

  std::string_view text() const { return text_; }
  std::size_t position() const { return position_; }
  std::string_view text_since(std::size_t start) const;
  SgfPlace place();

 private:
  char at(std::size_t position) const { return position < text_.size() ? text_[position] : '\0'; }
  std::string_view from(std::size_t position) const {
    return {text_.data() + position, text_.size() - position};
  }
  std::size_t after_space(std::size_t position) const;
  std::size_t after_name(std::size_t position) const;
  bool starts_property(std::size_t position) const;
  bool starts_game(std::size_t position) const;
  bool continues_as_sgf(std::size_t position) const;
  std::size_t find_value_end(std::size_t start) const;

  std::string text_;
  std::size_t position_ = 0;
  bool has_double_bytes_ = false;  // By this game's CA.
  std::size_t counted_ = 0;        // The position that `place_` describes.
  SgfPlace place_{1, 1};
};

}  // namespace tobi
