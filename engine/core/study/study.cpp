#include "engine/core/study/study.h"

#include <algorithm>

#include "engine/core/review/review_output.h"
#include "engine/core/text/refusal.h"
#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_values.h"

namespace tobi {

Study::Study(SgfTree tree, const NodePath& path)
    : tree_(std::move(tree)), size_(sgf_board_size(tree_)) {
  for (const int child : path) {
    if (child < 0 || child >= std::ssize(tree_.children(node()))) {
      break;
    }
    descend(child);
  }
}

std::optional<Move> Study::move_at(int number) const {
  for (const Color color : kColors) {
    if (const SgfProperty* move = tree_.nodes[number].find(color_letter(color))) {
      return Move{color, sgf_move_vertex(*move, size_)};
    }
  }
  return std::nullopt;
}

void Study::descend(int child) {
  nodes_.push_back(tree_.children(node()).at(child));
  path_.push_back(child);
}

void Study::ascend() {
  nodes_.pop_back();
  path_.pop_back();
}

Game Study::position() const {
  SgfTree line;
  for (const int number : nodes_) {
    const int copy = number == 0 ? 0 : line.add_child(static_cast<int>(line.nodes.size()) - 1);
    line.nodes[copy].properties = tree_.nodes[number].properties;
  }
  Game game = replay_sgf(line);
  const SgfProperty* turn = tree_.nodes[node()].find("PL");
  const std::vector<Move> next = continuations();
  game.set_to_move((turn != nullptr ? sgf_color(*turn) : std::nullopt)
                       .value_or(next.empty() ? game.to_move() : next.front().color));
  return game;
}

int Study::moves_played() const {
  return static_cast<int>(
      std::ranges::count_if(nodes_, [&](int number) { return tree_.nodes[number].has_move(); }));
}

bool Study::is_on_main_line() const {
  return std::ranges::count(path_, 0) == std::ssize(path_);
}

std::string Study::comment() const {
  return std::string(without_earlier_review(tree_).nodes[node()].value("C"));
}

std::vector<Move> Study::continuations() const {
  std::vector<Move> moves;
  for (const int child : tree_.children(node())) {
    if (const std::optional<Move> move = move_at(child)) {
      moves.push_back(*move);
    }
  }
  return moves;
}

std::vector<Study::Branch> Study::outline(int steps) const {
  constexpr std::size_t kMostBranches = 400;
  const auto first = std::max<std::ptrdiff_t>(std::ssize(path_) - steps, 0);
  std::vector<Branch> branches;
  // Row -1 stands for a variation that has none yet.
  std::vector<std::pair<int, Branch>> pending{
      {nodes_[first], {{path_.begin(), path_.begin() + first}, 0, 0, {}}}};
  for (int rows = 1; !pending.empty() && branches.size() < kMostBranches;) {
    auto [number, branch] = std::move(pending.back());
    pending.pop_back();
    branch.row = branch.row < 0 ? rows++ : branch.row;
    branch.move = move_at(number);
    const std::vector<int> next = std::ssize(branch.path) < std::ssize(path_) + steps
                                      ? tree_.children(number)
                                      : std::vector<int>();
    for (int child = static_cast<int>(next.size()) - 1; child >= 0; --child) {
      pending.push_back({next[child], {branch.path, child == 0 ? branch.row : -1, branch.row, {}}});
      pending.back().second.path.push_back(child);
    }
    branches.push_back(std::move(branch));
  }
  return branches;
}

void Study::step(int nodes) {
  for (; nodes < 0 && !path_.empty(); ++nodes) {
    ascend();
  }
  for (; nodes > 0 && tree_.nodes[node()].first_child >= 0; --nodes) {
    descend(0);
  }
}

void Study::go_to_main_line_move(int moves_played) {
  step(-static_cast<int>(path_.size()));
  // Set-up stones that come before the next move belong to the position.
  for (int played = tree_.root().has_move() ? 1 : 0;
       const SgfNode* next = tree_.next(tree_.nodes[node()]);) {
    if (next->has_move() && played++ >= moves_played) {
      break;
    }
    descend(0);
  }
}

void Study::change_variation(int by) {
  if (!path_.empty()) {
    const int child = path_.back() + by;
    ascend();
    descend(std::clamp(child, 0, static_cast<int>(tree_.children(node()).size()) - 1));
  }
}

bool Study::play(Move move) {
  const std::vector<int> next = tree_.children(node());
  const auto known =
      std::ranges::find(next, std::optional(move), [&](int child) { return move_at(child); });
  if (known == next.end()) {
    require_legal(position(), move);
    const int added = tree_.add_child(node());
    tree_.nodes[added].set(color_letter(move.color), {to_sgf(move.vertex, size_)});
  }
  descend(static_cast<int>(known - next.begin()));
  return known == next.end();
}

void Study::set_up(Vertex point, std::optional<Color> stone) {
  Game game = position();
  if (!point.is_on_board(size_)) {
    throw Refusal(why_illegal(Legality::kOffBoard, point));
  }
  const Color turn = game.to_move();
  stone ? game.set_up(std::array{Move{*stone, point}}) : game.set_up({}, std::array{point});
  for (const Vertex other : to_vertices(game.board().on_board() - game.board().empty())) {
    if (game.board().liberty_count(GameGrid::point(other)) == 0) {
      throw Refusal("That would leave the stone at " + to_string(other) + " without a liberty.");
    }
  }
  set_turn(turn);
  SgfNode& here = tree_.nodes[node()];
  for (const std::string name : {"AB", "AW", "AE"}) {
    const SgfProperty* old = here.find(name);
    std::vector<std::string> points;
    for (const Vertex listed : old != nullptr ? sgf_points(*old, size_) : std::vector<Vertex>()) {
      points.insert(points.end(), listed == point ? 0 : 1, to_sgf(listed, size_));
    }
    if (name == (stone ? 'A' + color_letter(*stone) : path_.empty() ? "" : "AE")) {
      points.push_back(to_sgf(point, size_));
    }
    points.empty() ? here.erase(name) : here.set(name, std::move(points));
  }
}

void Study::set_turn(Color color) {
  if (tree_.nodes[node()].has_move() || tree_.nodes[node()].first_child >= 0) {
    tree_.add_child(node());
    descend(static_cast<int>(tree_.children(node()).size()) - 1);
  }
  tree_.nodes[node()].set("PL", {color_letter(color)});
}

void Study::set_comment(const std::string& text) {
  SgfNode& here = tree_.nodes[node()];
  const std::string whole(here.value("C"));
  const std::string own = comment();
  const std::string reviews(trim_space(whole.starts_with(own) ? whole.substr(own.size()) : ""));
  const std::string both = text + (text.empty() || reviews.empty() ? "" : "\n\n") + reviews;
  both.empty() ? here.erase("C") : here.set("C", {both});
}

void Study::remove() {
  if (path_.empty()) {
    throw Refusal("This is the start: there is no move to delete.");
  }
  const int removed = node();
  ascend();
  std::vector<int> kept = tree_.children(node());
  std::erase(kept, removed);
  SgfNode& parent = tree_.nodes[node()];
  parent.last_child = kept.empty() ? -1 : kept.back();
  int* link = &parent.first_child;
  for (const int child : kept) {
    *link = child;
    link = &tree_.nodes[child].next_sibling;
  }
  *link = -1;
}

}  // namespace tobi
