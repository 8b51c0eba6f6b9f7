#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "rules/text.h"

namespace tobi {

// Counted from 1. Line 0 is for what was not read from a file.
struct SgfPlace {
  int line = 0;
  int column = 0;

  // "line 3, column 14: `cause`".
  std::string describe(const std::string& cause) const;
};

// The message is one line of printable ASCII.
class SgfError : public std::runtime_error {
 public:
  explicit SgfError(const std::string& cause, SgfPlace place = {})
      : std::runtime_error(place.describe(cause)) {}
};

struct SgfProperty {
  std::string name;                 // The short name: "AB" for "AddBlack".
  std::vector<std::string> values;  // At least one. UTF-8, unescaped, with "\n" line ends.
  SgfPlace place;

  // Whether a value is two parts with a ':' between them, of which one is text. Such values keep
  // the escapes of ':' and of a backslash, or the parts could not be told apart.
  bool has_composed_text() const { return name == "AP" || name == "LB" || name == "FG"; }
};

struct SgfNode {
  std::vector<SgfProperty> properties;  // In the file's order. A name may come twice.
  // Indexes into SgfTree::nodes, or -1. The first child continues the main line.
  int first_child = -1;
  int last_child = -1;
  int next_sibling = -1;

  const SgfProperty* find(std::string_view name) const;
  // The first value of such a property, or "".
  std::string_view value(std::string_view name) const;
  bool has_move() const { return find("B") != nullptr || find("W") != nullptr; }
  void erase(std::string_view name);
  // Replaces the property's values, or adds it.
  void set(std::string_view name, std::vector<std::string> values);
};

// One game with all its variations. Nodes refer to each other by index, so no operation on a tree
// recurses, however deep it is.
struct SgfTree {
  std::vector<SgfNode> nodes{1};  // The root comes first.
  // What the reader passed over or assumed, for the user to see.
  std::vector<std::string> warnings;
  // What its text was read as, if the file does not say and it is not UTF-8.
  std::optional<std::string> guessed_encoding;

  const SgfNode& root() const { return nodes.front(); }
  // The first child, or null at the end of a line.
  const SgfNode* next(const SgfNode& node) const;
  // The main line first.
  std::vector<int> children(int parent) const;
  int end_of_main_line() const;
  // Adds a last variation to `parent`, and returns its index.
  int add_child(int parent);
  // The nodes from the root to this one.
  std::vector<int> line_to(int node) const;

  // The first such property on the main line: game information need not be in the root.
  const SgfProperty* find(std::string_view name) const;
  // Its first value without surrounding space, or "".
  std::string_view info(std::string_view name) const;
};

// A short, printable ASCII form of a file's text, for messages.
std::string sgf_excerpt(std::string_view text);

}  // namespace tobi
