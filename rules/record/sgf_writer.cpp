#include "rules/record/sgf_writer.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>
#include <vector>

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
        write_value(value);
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

// The specification's names where it has one.
std::string rules_name(const Rules& rules) {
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

// One more decimal tells a real komi of 375 or 3.75 from the way servers write 7.5.
std::string komi_text(double komi) {
  std::array<char, 400> digits{};
  const auto end =
      std::to_chars(digits.data(), digits.data() + digits.size(), komi, std::chars_format::fixed);
  const std::string text(digits.data(), end.ptr);
  if (text.find('.') == std::string::npos) {
    return text.size() == 3 && komi > 0 ? text + ".0" : text;
  }
  return text.ends_with(".25") || text.ends_with(".75") ? text + '0' : text;
}

void add_set_up(SgfNode& root, const Game& game) {
  std::array<std::vector<std::string>, 2> points;
  for (const Move& stone : game.set_up_stones()) {
    points[index(stone.color)].push_back(to_sgf(stone.vertex, game.size()));
  }
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    if (!points[index(color)].empty()) {
      root.set('A' + color_letter(color), points[index(color)]);
    }
  }
}

// What the last move does not tell: a change of turn, or a ko in a position that was set up.
void add_turn(SgfNode& last, const Game& game) {
  const bool has_moves = !game.moves().empty();
  if (!has_moves || game.moves().back().color == game.to_move()) {
    last.set("PL", {color_letter(game.to_move())});
  }
  const Point ko = game.board().ko_point(game.to_move());
  if (!has_moves && ko != kNoPoint) {
    last.set("IL", {to_sgf(GameGrid::vertex(ko), game.size())});
  }
}

}  // namespace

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
  root.set("KM", {komi_text(game.komi())});
  root.set("RU", {rules_name(game.rules())});
  root.set("HA", {std::to_string(game.handicap())});
  add_set_up(root, game);
  int last = 0;
  for (const Move& move : game.moves()) {
    last = tree.add_child(last);
    tree.nodes[last].set(color_letter(move.color), {to_sgf(move.vertex, game.size())});
  }
  add_turn(tree.nodes[last], game);
  return tree;
}

}  // namespace tobi
