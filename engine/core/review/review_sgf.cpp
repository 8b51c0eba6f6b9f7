#include <algorithm>

#include "engine/core/review/review_output.h"
#include "engine/core/text/text.h"
#include "rules/record/sgf_editing.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_values.h"
#include "rules/record/sgf_writer.h"

namespace tobi {
namespace {

// Lists word for word what Tobi has written at a node, each as "NAME value". Only that tells it
// from what a person writes beside it, or in the same words.
constexpr std::string_view kReceipts = "TOBIR";
constexpr std::string_view kLineReceipt = "LINE ";
constexpr std::string_view kCommentReceipt = "C ";

std::vector<std::string> values_of(const SgfNode& node, std::string_view name) {
  const SgfProperty* property = node.find(name);
  return property == nullptr ? std::vector<std::string>() : property->values;
}

void add_receipt(SgfNode& node, std::string receipt) {
  std::vector<std::string> receipts = values_of(node, kReceipts);
  receipts.push_back(std::move(receipt));
  node.set(kReceipts, std::move(receipts));
}

// Removes the receipt that starts so, and returns the rest of it.
std::optional<std::string> take_receipt(SgfNode& node, std::string_view start) {
  std::vector<std::string> receipts = values_of(node, kReceipts);
  const auto found = std::ranges::find_if(
      receipts, [&](const std::string& receipt) { return receipt.starts_with(start); });
  if (found == receipts.end()) {
    return std::nullopt;
  }
  std::string rest = found->substr(start.size());
  receipts.erase(found);
  receipts.empty() ? node.erase(kReceipts) : node.set(kReceipts, std::move(receipts));
  return rest;
}

void replace_value(SgfNode& node, const std::string& name, const std::string& value) {
  const std::optional<std::string> ours = take_receipt(node, name + ' ');
  for (const std::string& old : values_of(node, name)) {
    if (old != ours) {
      set_aside(node, name, old);
    }
  }
  node.set(name, {value});
  add_receipt(node, name + ' ' + value);
}

void add_comment(SgfNode& node, const std::string& text) {
  if (const std::string comment(node.value("C")); comment.find(text) == std::string::npos) {
    node.set("C", {comment + (comment.empty() ? "" : "\n\n") + text});
    add_receipt(node, std::string(kCommentReceipt) + text);
  }
}

void remove_comment(SgfNode& node) {
  const std::optional<std::string> ours = take_receipt(node, kCommentReceipt);
  const std::string comment(node.value("C"));
  const std::size_t start = ours ? comment.rfind(*ours) : std::string::npos;
  if (start == std::string::npos) {
    return;
  }
  std::string before = comment.substr(0, start);
  const std::string after = comment.substr(start + ours->size());
  const std::size_t gap = std::min(after.find_first_not_of(" \n"), after.size());
  if (gap == after.size() && before.ends_with("\n\n")) {
    before.resize(before.size() - 2);
  }
  before += after.substr(gap);
  before.empty() ? node.erase("C") : node.set("C", {before});
}

// All of a line that has no branches, but for its receipts.
std::optional<std::string> line_content(const SgfTree& tree, const SgfNode& first) {
  std::string text;
  for (const SgfNode* node = &first; node != nullptr; node = tree.next(*node)) {
    for (const SgfProperty& property : node->properties) {
      for (const std::string& value : property.values) {
        text += property.name == kReceipts ? "" : property.name + ' ' + value + ' ';
      }
    }
    if (node->first_child != node->last_child) {
      return std::nullopt;
    }
  }
  return std::string(trim_space(text));
}

void add_labelled_line(SgfTree& tree, int parent, Color color, const std::vector<Vertex>& line,
                       const std::string& label, int size) {
  for (const int child : tree.children(parent)) {
    if (const SgfNode& node = tree.nodes[child];
        node.value("C").starts_with(label) && node.find(color_letter(color)) != nullptr &&
        node.value(color_letter(color)) == to_sgf(line.front(), size)) {
      return;  // Someone has made an earlier review's line their own.
    }
  }
  const auto first = static_cast<int>(tree.nodes.size());
  for (const Vertex move : line) {
    parent = tree.add_child(parent);
    tree.nodes[parent].set(color_letter(color), {to_sgf(move, size)});
    color = opponent(color);
  }
  tree.nodes[first].set("C", {label});
  add_receipt(tree.nodes[first],
              std::string(kLineReceipt) + line_content(tree, tree.nodes[first]).value_or(""));
}

// The first child is the game, whatever it says.
void remove_lines(SgfTree& tree, SgfNode& parent) {
  const auto is_untouched = [&](const SgfNode& first) {
    const std::string_view receipt = first.value(kReceipts);
    return receipt.starts_with(kLineReceipt) &&
           receipt.substr(kLineReceipt.size()) == line_content(tree, first);
  };
  for (int kept = parent.first_child; kept >= 0; kept = tree.nodes[kept].next_sibling) {
    int& next = tree.nodes[kept].next_sibling;
    while (next >= 0 && is_untouched(tree.nodes[next])) {
      next = tree.nodes[next].next_sibling;
    }
    parent.last_child = kept;
  }
}

// The review's values would be misread beside the record's own terms.
void restate_overridden_terms(SgfTree& tree, const ReviewedGame& game) {
  const auto restate = [&](const std::string& name, const std::string& value) {
    int holder = 0;
    while (holder >= 0 && tree.nodes[holder].find(name) == nullptr) {
      holder = tree.nodes[holder].first_child;
    }
    replace_value(tree.nodes[std::max(holder, 0)], name, value);
  };
  if (const std::optional<double> komi = game.overrides().komi) {
    restate("KM", sgf_komi_text(*komi, tree));
  }
  if (const std::optional<Rules>& rules = game.overrides().rules) {
    restate("RU", sgf_rules_name(*rules));
  }
}

// As "NAME value", with those that were set aside and without Tobi's own.
std::vector<std::string> users_values(const SgfNode& node) {
  std::vector<std::string> values = values_of(node, kSetAsideProperty);
  const std::vector<std::string> ours = values_of(node, kReceipts);
  for (const SgfProperty& property : node.properties) {
    for (const std::string& value : property.values) {
      const std::string entry = property.name + ' ' + value;
      if (property.name != kReceipts && property.name != kSetAsideProperty &&
          property.name != "CA" && std::ranges::find(ours, entry) == ours.end()) {
        values.push_back(entry);
      }
    }
  }
  return values;
}

// A comment may have grown.
bool holds_all_of(const SgfNode& whole, const SgfNode& part) {
  const std::vector<std::string> held = users_values(whole);
  return std::ranges::all_of(users_values(part), [&](const std::string& entry) {
    return entry.starts_with("C ") ? whole.value("C").find(entry.substr(2)) != std::string::npos
                                   : std::ranges::find(held, entry) != held.end();
  });
}

bool holds_all_of(const SgfTree& whole, const SgfTree& part) {
  std::vector<std::pair<int, int>> pending{{0, 0}};
  std::vector<bool> is_matched(whole.nodes.size());
  while (!pending.empty()) {
    const auto [parent, own_parent] = pending.back();
    pending.pop_back();
    for (int own = part.nodes[own_parent].first_child; own >= 0;
         own = part.nodes[own].next_sibling) {
      int match = whole.nodes[parent].first_child;
      while (match >= 0 &&
             (is_matched[match] || !holds_all_of(whole.nodes[match], part.nodes[own]))) {
        match = whole.nodes[match].next_sibling;
      }
      if (match < 0) {
        return false;
      }
      is_matched[match] = true;
      pending.emplace_back(match, own);
    }
  }
  return holds_all_of(whole.root(), part.root());
}

}  // namespace

std::string review_sgf(const ReviewedGame& game, const Review& review) {
  SgfTree tree = game.tree();
  restate_overridden_terms(tree, game);
  for (std::size_t played = 0; played <= game.length(); ++played) {
    SgfNode& node = tree.nodes[played == 0 ? 0 : game.node(played - 1)];
    replace_value(node, "SBKV", fixed_text(100 * review.position(played).win_rate, 2));
    replace_value(node, "SBKS", fixed_text(review.position(played).lead, 2));
  }
  std::string overviews;
  for (const Color pupil : review.pupils) {
    overviews += std::string(overviews.empty() ? "" : "\n") + "Tobi, to " + color_name(pupil) +
                 ": " + review.overviews[index(pupil)];
  }
  // A node holds one comment of Tobi's.
  if (review.mistakes.empty() || game.node(review.mistakes.front().number) != 0) {
    add_comment(tree.nodes[0], overviews);
  }
  const int size = game.end().size();
  const std::string refutation_label = "Tobi's refutation.";
  for (const Mistake& mistake : review.mistakes) {
    const std::size_t number = mistake.number;
    const Color color = game.move(number).color;
    const std::vector<Vertex>& refutation = mistake.reason.refutation;
    const int node = game.node(number);
    add_comment(tree.nodes[node], "Tobi: " + mistake_text(game, review, mistake));
    add_labelled_line(tree, game.parent(number), color, mistake.reason.better_line,
                      "Tobi's choice.", size);
    if (tree.nodes[node].first_child >= 0) {
      add_labelled_line(tree, node, opponent(color), {refutation.begin() + 1, refutation.end()},
                        refutation_label, size);
    } else {
      // Below the last move, it would pass for a part of the game.
      add_labelled_line(tree, game.parent(number), color, refutation, refutation_label, size);
    }
  }
  return write_sgf(tree);
}

SgfTree without_earlier_review(SgfTree tree) {
  for (int node = 0; node >= 0; node = tree.nodes[node].first_child) {
    remove_comment(tree.nodes[node]);
    remove_lines(tree, tree.nodes[node]);
  }
  return tree;
}

bool is_review_of(const ReviewedGame& game, const std::string& file_content) {
  SgfReader reader(file_content);
  const SgfTree old = reader.next().value_or(SgfTree());
  const auto [before, after] = reader.surroundings();
  return old.root().find(kReceipts) != nullptr && trim_space(before).empty() &&
         trim_space(after).empty() && holds_all_of(game.tree(), without_earlier_review(old));
}

}  // namespace tobi
