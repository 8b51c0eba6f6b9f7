#include "engine/review/review_sgf.h"

#include <algorithm>

#include "engine/review/review_text.h"
#include "engine/text/text.h"
#include "rules/record/sgf_values.h"
#include "rules/record/sgf_writer.h"

namespace tobi {
namespace {

constexpr std::string_view kCommentSignature = "Tobi: ";
constexpr std::string_view kBetterLineComment = "Tobi's choice.";
constexpr std::string_view kRefutationComment = "Tobi's refutation.";

std::string_view comment_of(const SgfNode& node) {
  const SgfProperty* comment = node.find("C");
  return comment == nullptr ? std::string_view() : comment->values.front();
}

void add_comment(SgfNode& node, std::string_view text) {
  std::string comment(comment_of(node));
  node.set("C", {comment.append(comment.empty() ? "" : "\n\n").append(text)});
}

bool has_line(const SgfTree& tree, int parent, Move first, std::string_view label, int size) {
  for (int child = tree.nodes[parent].first_child; child >= 0;
       child = tree.nodes[child].next_sibling) {
    const SgfProperty* move = tree.nodes[child].find(color_letter(first.color));
    if (move != nullptr && move->values.front() == to_sgf(first.vertex, size) &&
        comment_of(tree.nodes[child]).starts_with(label)) {
      return true;
    }
  }
  return false;
}

void add_labelled_line(SgfTree& tree, int parent, Color color, const std::vector<Vertex>& line,
                       std::string_view label, int size) {
  if (has_line(tree, parent, {color, line.front()}, label, size)) {
    return;
  }
  for (const Vertex& move : line) {
    parent = tree.add_child(parent);
    tree.nodes[parent].set(color_letter(color), {to_sgf(move, size)});
    if (&move == &line.front()) {
      add_comment(tree.nodes[parent], label);
    }
    color = opponent(color);
  }
}

// A player in a game's chat may be called Tobi too.
bool is_review_comment(std::string_view line) {
  return line.starts_with(std::string(kCommentSignature) + "Loses ") &&
         line.find(" points; ") != std::string_view::npos &&
         line.find(" was better.") != std::string_view::npos;
}

void remove_review_comments(SgfNode& node) {
  const std::string_view comment = comment_of(node);
  std::string kept;
  for (std::string_view rest = comment; !rest.empty();) {
    const std::size_t end = rest.find('\n');
    const std::string_view line = rest.substr(0, end == std::string_view::npos ? end : end + 1);
    rest.remove_prefix(line.size());
    if (!is_review_comment(line)) {
      kept += line;
    } else if (kept.ends_with("\n\n")) {
      kept.resize(kept.size() - (line.ends_with('\n') ? 1 : 2));
    } else if (kept.empty() && rest.starts_with('\n')) {
      rest.remove_prefix(1);
    }
  }
  if (kept.size() == comment.size()) {
    return;
  }
  if (kept.empty()) {
    std::erase_if(node.properties, [](const SgfProperty& old) { return old.name == "C"; });
  } else {
    node.set("C", {kept});
  }
}

bool is_untouched_line(const SgfTree& tree, const SgfNode& first) {
  if (comment_of(first) != kBetterLineComment && comment_of(first) != kRefutationComment) {
    return false;
  }
  for (const SgfNode* node = &first; node != nullptr; node = tree.next(*node)) {
    const bool has_move = node->find("B") != nullptr || node->find("W") != nullptr;
    if (!has_move || node->properties.size() != (node == &first ? 2 : 1) ||
        node->first_child != node->last_child) {
      return false;
    }
  }
  return true;
}

// The first child is the game, whatever it says.
void remove_review_lines(SgfTree& tree, SgfNode& parent) {
  for (int kept = parent.first_child; kept >= 0; kept = tree.nodes[kept].next_sibling) {
    int& next = tree.nodes[kept].next_sibling;
    while (next >= 0 && is_untouched_line(tree, tree.nodes[next])) {
      next = tree.nodes[next].next_sibling;
    }
    parent.last_child = kept;
  }
}

}  // namespace

std::string review_sgf(const ReviewedGame& game, const Review& review) {
  SgfTree tree = game.tree();
  const auto add_values = [&](int node, const Assessment& assessment) {
    tree.nodes[node].set("SBKV", {fixed_text(100 * assessment.win_rate, 2)});
    tree.nodes[node].set("SBKS", {fixed_text(assessment.lead, 2)});
  };
  add_values(0, review.position(0));
  for (std::size_t number = 0; number < game.length(); ++number) {
    add_values(game.node(number), review.position(number + 1));
  }
  const int size = game.end().size();
  for (const Mistake& mistake : review.mistakes) {
    const std::size_t number = mistake.number;
    const Color color = game.move(number).color;
    const MoveReview& move = review.moves[number];
    const int node = game.node(number);
    add_comment(tree.nodes[node], std::string(kCommentSignature) + mistake_text(review, mistake));
    add_labelled_line(tree, game.parent(number), color, move.before.best_line, kBetterLineComment,
                      size);
    if (tree.nodes[node].first_child >= 0) {
      add_labelled_line(tree, node, opponent(color), move.after.best_line, kRefutationComment,
                        size);
    } else {
      // Below the last move, it would pass for a part of the game.
      add_labelled_line(tree, game.parent(number), color, refutation(game, review, number),
                        kRefutationComment, size);
    }
  }
  return write_sgf(tree);
}

SgfTree without_earlier_review(SgfTree tree) {
  for (int node = 0; node >= 0; node = tree.nodes[node].first_child) {
    remove_review_comments(tree.nodes[node]);
    remove_review_lines(tree, tree.nodes[node]);
  }
  return tree;
}

}  // namespace tobi
