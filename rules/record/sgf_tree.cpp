#include "rules/record/sgf_tree.h"

#include <algorithm>
#include <utility>

namespace tobi {

std::string SgfPlace::describe(const std::string& cause) const {
  if (line == 0) {
    return cause;
  }
  return "line " + std::to_string(line) + ", column " + std::to_string(column) + ": " + cause;
}

const SgfProperty* SgfNode::find(std::string_view name) const {
  const auto found = std::ranges::find(properties, name, &SgfProperty::name);
  return found == properties.end() ? nullptr : &*found;
}

std::string_view SgfNode::value(std::string_view name) const {
  const SgfProperty* property = find(name);
  return property == nullptr ? std::string_view() : property->values.front();
}

void SgfNode::erase(std::string_view name) {
  std::erase_if(properties, [&](const SgfProperty& property) { return property.name == name; });
}

void SgfNode::set(std::string_view name, std::vector<std::string> values) {
  SgfProperty property{std::string(name), std::move(values), {}};
  const auto position =
      std::ranges::find(properties, property.name, &SgfProperty::name) - properties.begin();
  erase(property.name);
  properties.insert(properties.begin() + position, std::move(property));
}

const SgfNode* SgfTree::next(const SgfNode& node) const {
  return node.first_child < 0 ? nullptr : &nodes[node.first_child];
}

std::vector<int> SgfTree::children(int parent) const {
  std::vector<int> numbers;
  for (int child = nodes[parent].first_child; child >= 0; child = nodes[child].next_sibling) {
    numbers.push_back(child);
  }
  return numbers;
}

int SgfTree::end_of_main_line() const {
  int node = 0;
  while (nodes[node].first_child >= 0) {
    node = nodes[node].first_child;
  }
  return node;
}

int SgfTree::add_child(int parent) {
  const int child = static_cast<int>(nodes.size());
  nodes.emplace_back();
  SgfNode& node = nodes[parent];
  (node.last_child < 0 ? node.first_child : nodes[node.last_child].next_sibling) = child;
  node.last_child = child;
  return child;
}

std::vector<int> SgfTree::line_to(int node) const {
  // A child always comes after its parent.
  std::vector<int> line{node};
  for (int parent = node - 1; parent >= 0; --parent) {
    for (int child = nodes[parent].first_child; child >= 0; child = nodes[child].next_sibling) {
      if (child == line.back()) {
        line.push_back(parent);
      }
    }
  }
  std::ranges::reverse(line);
  return line;
}

const SgfProperty* SgfTree::find(std::string_view name) const {
  for (const SgfNode* node = &root(); node != nullptr; node = next(*node)) {
    if (const SgfProperty* property = node->find(name)) {
      return property;
    }
  }
  return nullptr;
}

std::string_view SgfTree::info(std::string_view name) const {
  const SgfProperty* property = find(name);
  return property == nullptr ? std::string_view() : trim_space(property->values.front());
}

std::string sgf_excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 24;
  std::string result(text.substr(0, kLongest));
  std::ranges::replace_if(
      result, [](char c) { return c < ' ' || c > '~'; }, '?');
  return text.size() > kLongest ? result + "..." : result;
}

}  // namespace tobi
