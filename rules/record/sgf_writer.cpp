#include "rules/record/sgf_writer.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "rules/kata_rules.h"
#include "rules/record/sgf_scanner.h"
#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

class TreeWriter {
 public:
  explicit TreeWriter(const SgfTree& tree) : tree_(tree) {}

  std::string write() && {
    SgfNode root = tree_.root();
    root.set("CA", {"UTF-8"});
    text_ += '(';
    write_line_from(root);
    while (!pending_.empty()) {
      const int next = std::exchange(pending_.back(), -1);
      if (next < 0) {
        pending_.pop_back();
        text_ += ')';
        continue;
      }
      pending_.back() = tree_.nodes[next].next_sibling;
      write_variation(tree_.nodes[next]);
    }
    return std::move(text_) + '\n';
  }

 private:
  static constexpr std::size_t kLineWidth = 72;

  void write_variation(const SgfNode& first) {
    if (first.properties.empty() || !opens_as_a_root("(;" + first.properties.front().name + '[')) {
      break_line();
    }
    text_ += '(';
    write_line_from(first);
  }

  // Up to the next branch or the end.
  void write_line_from(const SgfNode& first) {
    const SgfNode* node = &first;
    write_node(*node);
    while (node->first_child >= 0 && node->first_child == node->last_child) {
      node = tree_.next(*node);
      wrap();
      write_node(*node);
    }
    pending_.push_back(node->first_child);
  }

  void write_node(const SgfNode& node) {
    text_ += ';';
    for (const SgfProperty& property : node.properties) {
      if (&property != &node.properties.front()) {
        wrap();
      }
      text_ += property.name;
      for (const std::string& value : property.values) {
        if (&value != &property.values.front()) {
          wrap();
        }
        if (property.has_composed_text()) {
          write_composed_value(value);
        } else {
          write_value(value);
        }
      }
    }
  }

  void write_value(std::string_view value) {
    text_ += '[';
    for (const char c : value) {
      text_.append(c == '\\' || c == ']' ? 1 : 0, '\\') += c;
    }
    text_ += ']';
  }

  // Only the first bare ':' parts the value.
  void write_composed_value(std::string_view value) {
    text_ += '[';
    bool is_second_part = false;
    for (std::size_t at = 0; at < value.size(); ++at) {
      const char c = value[at];
      if (const std::string_view pair = value.substr(at, 2); pair == "\\:" || pair == "\\\\") {
        text_ += pair;
        ++at;
        continue;
      }
      const bool needs_escape =
          c == '\\' || c == ']' || (c == ':' && std::exchange(is_second_part, true));
      text_.append(needs_escape ? 1 : 0, '\\') += c;
    }
    text_ += ']';
  }

  void wrap() {
    if (text_.size() - line_start_ >= kLineWidth) {
      break_line();
    }
  }

  void break_line() {
    text_ += '\n';
    line_start_ = text_.size();
  }

  const SgfTree& tree_;
  std::string text_;
  std::size_t line_start_ = 0;
  std::vector<int> pending_;  // For each open '(', the next variation to write, or -1.
};

bool is_true_to_its_name(Rules rules) {
  rules.is_assumed = false;
  // Chinese rules are played both with superko and without.
  if (rules.name == kChineseRules.name && rules.repetition == Repetition::kSimpleKo) {
    rules.repetition = kChineseRules.repetition;
  }
  return find_rules(rules.name) == rules;
}

// Black's opening moves, if they are the handicap. Other programs expect it as set-up stones.
std::span<const Move> handicap_moves(const Game& game) {
  const std::span<const Move> moves = game.moves();
  const auto is_black_stone = [](Move move) {
    return move.color == Color::kBlack && !move.vertex.is_pass();
  };
  const auto run = std::ranges::find_if_not(moves, is_black_stone) - moves.begin();
  const bool is_handicap = game.handicap() >= 2 && run >= game.handicap() &&
                           run < game.size() * game.size() && game.set_up_stones().empty();
  return moves.first(is_handicap ? game.handicap() : 0);
}

void add_set_up(SgfNode& root, const Game& game, std::span<const Move> stones) {
  std::array<std::vector<std::string>, 2> points;
  for (const Move& stone : stones) {
    points[index(stone.color)].push_back(to_sgf(stone.vertex, game.size()));
  }
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    if (!points[index(color)].empty()) {
      root.set('A' + color_letter(color), points[index(color)]);
    }
  }
}

// What the last move does not tell: a change of turn, or a ko in a position that was set up.
void add_turn(SgfTree& tree, int last, const Game& game) {
  if (last > 0) {
    // PL is a set-up property, and may not share a node with a move.
    if (game.moves().back().color == game.to_move()) {
      tree.nodes[tree.add_child(last)].set("PL", {color_letter(game.to_move())});
    }
    return;
  }
  SgfNode& root = tree.nodes.front();
  root.set("PL", {color_letter(game.to_move())});
  if (const Point ko = game.board().ko_point(game.to_move()); ko != kNoPoint) {
    root.set("IL", {to_sgf(GameGrid::vertex(ko), game.size())});
  }
}

}  // namespace

std::string sgf_rules_name(const Rules& rules) {
  if (!is_true_to_its_name(rules)) {
    return kata_rules_text(rules);
  }
  if (rules == kAgaRules) {
    return "AGA";
  }
  if (rules == kNewZealandRules) {
    return "NZ";
  }
  if (rules == kTrompTaylorRules) {
    return "Tromp-Taylor";
  }
  std::string name(rules.name);
  if (!name.empty()) {
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
  }
  return name;
}

std::string write_sgf(const SgfTree& tree) {
  return TreeWriter(tree).write();
}

SgfTree to_sgf_tree(const Game& game) {
  SgfTree tree;
  SgfNode& root = tree.nodes.front();
  root.set("GM", {"1"});
  root.set("FF", {"4"});
  root.set("CA", {"UTF-8"});
  root.set("SZ", {std::to_string(game.size())});
  // Only OGS counts a single stone as a handicap, so its point goes into the komi.
  const bool is_one_stone = game.handicap() == 1;
  root.set("KM", {sgf_komi_text(is_one_stone ? game.white_bonus() : game.komi(), tree)});
  root.set("RU", {sgf_rules_name(game.rules())});
  root.set("HA", {std::to_string(is_one_stone ? 0 : game.handicap())});
  const int black_took = game.prisoners_at_set_up(Color::kBlack);
  const int white_took = game.prisoners_at_set_up(Color::kWhite);
  if (black_took + white_took > 0) {
    root.set(kPrisonersProperty, {std::to_string(black_took), std::to_string(white_took)});
  }
  const std::span<const Move> handicap = handicap_moves(game);
  const std::vector<Move> set_up = game.set_up_stones();
  add_set_up(root, game, handicap.empty() ? set_up : handicap);
  int last = 0;
  for (const Move& move : std::span(game.moves()).subspan(handicap.size())) {
    last = tree.add_child(last);
    tree.nodes[last].set(color_letter(move.color), {to_sgf(move.vertex, game.size())});
  }
  add_turn(tree, last, game);
  return tree;
}

}  // namespace tobi
