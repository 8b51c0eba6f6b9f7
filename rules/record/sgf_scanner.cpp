#include "rules/record/sgf_scanner.h"

#include <algorithm>
#include <array>

#include "rules/record/encoding.h"

namespace tobi {
namespace {

// What web pages, word processors and joined files leave between properties: no-break and
// ideographic spaces, the zero-width space and the byte-order mark.
constexpr std::array<std::string_view, 5> kWideSpaces{"\xC2\xA0", "\xE3\x80\x80", "\xE2\x80\x8B",
                                                      "\xEF\xBB\xBF", "\xA0"};

constexpr std::array<std::string_view, 5> kRootOpenings{"(;GM[", "(;FF[", "(;SZ[", "(;CA[",
                                                        "(;AP["};

bool is_upper(char c) {
  return c >= 'A' && c <= 'Z';
}

bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}

// Before FF[4], only the capitals of a name counted. A name with none was typed by hand.
std::string short_name(std::string_view name) {
  std::string result(name);
  if (std::ranges::any_of(name, is_upper)) {
    result.erase(result.begin(), std::ranges::find_if(result, is_upper));
    std::erase_if(result, is_lower);
  }
  for (char& c : result) {
    c = is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c;
  }
  return result;
}

}  // namespace

bool opens_as_a_root(std::string_view text) {
  return std::ranges::any_of(kRootOpenings,
                             [&](std::string_view opening) { return text.starts_with(opening); });
}

bool SgfScanner::find_game() {
  has_double_bytes_ = false;
  refuse_stray_nodes();
  return position_ < text_.size();
}

void SgfScanner::refuse_stray_nodes() {
  for (; position_ < text_.size() && !starts_game(position_); ++position_) {
    if (peek() != ';') {
      continue;
    }
    const std::size_t name = after_space(position_ + 1);
    if (is_upper(at(name)) && after_name(name) <= name + 2 && at(after_name(name)) == '[') {
      throw SgfError("a node stands outside the game: a '(' is missing, or a ')' too many",
                     place());
    }
  }
}

bool SgfScanner::is_at_root_on_new_line() const {
  if (position_ == 0 || (at(position_ - 1) != '\n' && at(position_ - 1) != '\r')) {
    return false;
  }
  return opens_as_a_root(from(position_));
}

void SgfScanner::skip_to_root_on_new_line() {
  while (position_ < text_.size() && !is_at_root_on_new_line()) {
    ++position_;
  }
}

bool SgfScanner::find_token() {
  position_ = after_space(position_);
  return position_ < text_.size();
}

SgfProperty SgfScanner::read_property(std::size_t most_values) {
  const std::string_view text = text_;
  const std::string_view name = text.substr(position_, after_name(position_) - position_);
  if (name.empty()) {
    throw SgfError("expected a property, ';', '(' or ')', but found \"" +
                       sgf_excerpt(text.substr(position_)) + '"',
                   place());
  }
  SgfProperty property{short_name(name), {}, place()};
  position_ += name.size();
  while (property.values.size() <= most_values && find_token() && peek() == '[') {
    const std::size_t end = find_value_end(position_ + 1);
    if (end == std::string::npos) {
      throw SgfError("the value of " + sgf_excerpt(name) + " has no closing ']'", place());
    }
    property.values.emplace_back(text.substr(position_ + 1, end - position_ - 1));
    position_ = end + 1;
  }
  if (property.values.empty()) {
    throw SgfError('"' + sgf_excerpt(name) + "\" has no value in [ ]", property.place);
  }
  if (property.name == std::string_view("CA")) {
    has_double_bytes_ = hides_punctuation(trim_space(property.values.front()));
  }
  return property;
}

std::string_view SgfScanner::text_since(std::size_t start) const {
  return from(start).substr(0, position_ - start);
}

SgfPlace SgfScanner::place() {
  for (; counted_ < position_; ++counted_) {
    const char c = text_[counted_];
    if (c == '\n' || (c == '\r' && at(counted_ + 1) != '\n')) {
      place_ = {place_.line + 1, 1};
    } else if ((c & 0xC0) != 0x80) {  // Not the tail of a UTF-8 character.
      ++place_.column;
    }
  }
  return place_;
}

std::size_t SgfScanner::after_space(std::size_t position) const {
  while (position < text_.size()) {
    if (is_ascii(text_[position])) {
      if (text_[position] > ' ') {
        break;
      }
      ++position;
      continue;
    }
    const std::string_view rest = from(position);
    const auto space = std::ranges::find_if(
        kWideSpaces, [&](std::string_view wide) { return rest.starts_with(wide); });
    if (space == kWideSpaces.end()) {
      break;
    }
    position += space->size();
  }
  return position;
}

std::size_t SgfScanner::after_name(std::size_t position) const {
  const std::size_t start = position;
  const auto is_in_name = [&](char c) {
    return is_upper(c) || is_lower(c) || (position > start && ((c >= '0' && c <= '9') || c == '_'));
  };
  while (is_in_name(at(position))) {
    ++position;
  }
  return position;
}

bool SgfScanner::starts_property(std::size_t position) const {
  const std::size_t end = after_name(position);
  return end > position && at(after_space(end)) == '[';
}

// Prose has brackets too, and some programs leave out the root's ';'.
bool SgfScanner::starts_game(std::size_t position) const {
  if (at(position) != '(') {
    return false;
  }
  const std::size_t first = after_space(position + 1);
  if (at(first) != ';') {
    return is_upper(at(first)) && after_name(first) == first + 2 && at(first + 2) == '[';
  }
  const std::size_t second = after_space(first + 1);
  return after_name(second) > second ||
         std::string_view(";()").find(at(second)) != std::string::npos;
}

bool SgfScanner::continues_as_sgf(std::size_t position) const {
  bool has_closed = false;
  for (position = after_space(position); position < text_.size();
       position = after_space(position + 1)) {
    const char c = text_[position];
    if (c != ';' && c != '(' && c != ')') {
      // Anything may follow a game, but only on a line of its own.
      const bool follows_game = has_closed && at(position - 1) <= ' ' && is_ascii(at(position - 1));
      return c == '[' || starts_property(position) || follows_game;
    }
    has_closed = c == ')';
  }
  return true;
}

// A ']' is in doubt where it, or the '\' before it, may be the second byte of a character, and
// where it matches a '[' in the text, as in a comment "Ann [3k]: hello" that nobody escaped. Then
// it ends the value only if SGF follows. So the moves never depend on which encoding is recognised,
// which for a few short names is often the wrong one.
std::size_t SgfScanner::find_value_end(std::size_t start) const {
  const std::string_view text = text_;
  bool is_legacy = has_double_bytes_;
  int open_brackets = 0;
  for (std::size_t end = text.find(']', start); end != std::string::npos;
       start = end + 1, end = text.find(']', start)) {
    const std::string_view part = text.substr(start, end - start);
    const std::string_view before_escapes = part.substr(0, part.find_last_not_of('\\') + 1);
    const bool is_escaped = (part.size() - before_escapes.size()) % 2 == 1;
    is_legacy = is_legacy || !is_utf8(part);
    open_brackets += static_cast<int>(std::ranges::count(part, '['));
    const bool follows_lead =
        is_legacy && !before_escapes.empty() && !is_ascii(before_escapes.back());
    const bool in_doubt = follows_lead || (open_brackets > 0 && !is_escaped);
    if (in_doubt ? continues_as_sgf(end + 1) : !is_escaped) {
      return end;
    }
    open_brackets = std::max(0, open_brackets - 1);
  }
  return std::string::npos;
}

}  // namespace tobi
