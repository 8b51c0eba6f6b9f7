#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "rules/random.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// Adds comments, marks, unknown properties and variations all over a record, as someone would in
// an editor. Returns the texts by which each can be found again.
inline std::vector<std::string> annotate(SgfTree& tree, Random& random) {
  std::vector<std::string> added;
  for (int node = static_cast<int>(tree.nodes.size()) - 1; node >= 0; --node) {
    const std::string note = "note" + std::to_string(random.next());
    const std::string comment(tree.nodes[node].value("C"));
    const std::uint32_t kind = random.below(8);
    if (kind == 0) {
      tree.nodes[node].set("C", {(comment + ' ').append(note)});
    } else if (kind == 1) {
      tree.nodes[node].set("C", {(note + '\n').append(comment)});
    } else if (kind == 2 && tree.nodes[node].find("LB") == nullptr) {
      tree.nodes[node].set("LB", {"aa:" + note});
    } else if (kind == 3 && tree.nodes[node].find("XY") == nullptr) {
      tree.nodes[node].set("XY", {note});
    } else if (kind == 4 && tree.nodes[node].first_child >= 0) {
      tree.nodes[tree.add_child(node)].set("N", {note});
    } else {
      continue;
    }
    added.push_back(note);
  }
  return added;
}

inline bool holds_each_once(const std::string& text, const std::vector<std::string>& notes) {
  return std::ranges::all_of(notes, [&](const std::string& note) {
    return text.find(note) != std::string::npos && text.find(note) == text.rfind(note);
  });
}

}  // namespace tobi
