#include "rules/record/sgf_editing.h"

#include <algorithm>
#include <vector>

#include <utility>
#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

void make_first_child(SgfTree& tree, int parent, int child) {
  SgfNode& node = tree.nodes[parent];
  if (node.first_child == child) {
    return;
  }
  int before = node.first_child;
  while (tree.nodes[before].next_sibling != child) {
    before = tree.nodes[before].next_sibling;
  }
  tree.nodes[before].next_sibling = tree.nodes[child].next_sibling;
  tree.nodes[child].next_sibling = node.first_child;
  node.first_child = child;
  node.last_child = node.last_child == child ? before : node.last_child;
}

bool has_only_moves(const SgfTree& tree, int first) {
  for (const SgfNode* node = &tree.nodes[first]; node != nullptr; node = tree.next(*node)) {
    const bool is_bare = std::ranges::all_of(node->properties, [](const SgfProperty& property) {
      return property.name == "B" || property.name == "W" || property.name == "PL";
    });
    if (!is_bare || node->first_child != node->last_child) {
      return false;
    }
  }
  return true;
}

struct RecordedMove {
  Move move;
  int parent;
};

// Those since the last set-up, as a Game has them.
std::vector<RecordedMove> recorded_moves(const SgfTree& tree) {
  std::vector<RecordedMove> moves;
  for (SgfReplay replay(tree, {}); !replay.is_at_end();) {
    moves.push_back({replay.move(), replay.parent()});
    replay.advance();
    if (replay.game().moves().empty()) {
      moves.clear();
    }
  }
  return moves;
}

}  // namespace

void set_aside(SgfNode& node, std::string_view name, std::string_view value) {
  const SgfProperty* earlier = node.find(kSetAsideProperty);
  std::vector<std::string> values = earlier ? earlier->values : std::vector<std::string>();
  values.push_back(std::string(name).append(" ").append(value));
  node.set(kSetAsideProperty, std::move(values));
}

LongestLine longest_line(const SgfTree& tree) {
  LongestLine longest;
  std::vector<std::pair<int, int>> pending{{0, 0}};  // Nodes, with the moves before them.
  for (bool is_on_main_line = true; !pending.empty();) {
    const auto [number, before] = pending.back();
    pending.pop_back();
    const SgfNode& node = tree.nodes[number];
    if (node.next_sibling >= 0) {
      pending.emplace_back(node.next_sibling, before);
    }
    const int moves = before + (node.has_move() ? 1 : 0);
    if (!is_on_main_line && node.value("C").starts_with("Tobi's ")) {
      continue;
    }
    if (node.first_child >= 0) {
      pending.emplace_back(node.first_child, moves);
    } else if (std::exchange(is_on_main_line, false)) {
      longest = {number, moves, moves};
    } else if (moves > longest.moves) {
      longest = {number, moves, longest.main_line_moves};
    }
  }
  return longest;
}

void promote_line(SgfTree& tree, int node) {
  const std::vector<int> line = tree.line_to(node);
  for (std::size_t depth = 1; depth < line.size(); ++depth) {
    make_first_child(tree, line[depth - 1], line[depth]);
  }
}

SgfTree with_moves_of(const Game& game, SgfTree record, bool drops_bare_moves) {
  const std::vector<RecordedMove> recorded = recorded_moves(record);
  std::size_t shared = 0;
  while (shared < std::min(recorded.size(), game.moves().size()) &&
         recorded[shared].move == game.moves()[shared]) {
    ++shared;
  }
  int last = 0;
  if (shared == recorded.size()) {
    while (record.nodes[last].first_child >= 0 &&
           !(record.next(record.nodes[last])->properties.empty() &&
             record.next(record.nodes[last])->first_child < 0)) {
      last = record.nodes[last].first_child;
    }
  } else {
    // A node with several moves is left as a whole.
    for (last = recorded[shared].parent; shared > 0 && recorded[shared - 1].parent == last;) {
      --shared;
    }
  }
  if (last < 0) {
    throw SgfError("a move in the first node cannot be taken back");
  }
  if (SgfNode& fork = record.nodes[last];
      fork.first_child >= 0 && drops_bare_moves && has_only_moves(record, fork.first_child)) {
    fork.first_child = record.next(fork)->next_sibling;
    fork.last_child = fork.first_child < 0 ? -1 : fork.last_child;
  }
  const auto go_on = [&]() -> SgfNode& {
    const int child = record.add_child(last);
    make_first_child(record, std::exchange(last, child), child);
    return record.nodes[child];
  };
  for (const Move& move : std::span(game.moves()).subspan(shared)) {
    go_on().set(color_letter(move.color), {to_sgf(move.vertex, game.size())});
  }
  if (record.nodes[last].first_child >= 0) {
    go_on();  // An empty node ends the game, or the first variation would pass for the rest of it.
  }
  if (replay_sgf(record).to_move() != game.to_move()) {
    go_on().set("PL", {color_letter(game.to_move())});
  }
  return record;
}

}  // namespace tobi
