#include "engine/core/problem/problem_book.h"

#include <algorithm>
#include <array>
#include <span>

#include "engine/core/text/text.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_values.h"
#include "rules/text.h"

namespace tobi {
namespace {

// Longer than a solution's main line, and shorter than a game that is worth a review.
constexpr int kMostSolutionMoves = 30;
// Old Chinese games start with this many stones.
constexpr int kMostOpeningStones = 4;

using Nodes = std::span<const SgfNode* const>;

bool sets_up(const SgfNode& node) {
  return node.find("AB") != nullptr || node.find("AW") != nullptr || node.find("AE") != nullptr;
}

bool sets_up_both_colors(const SgfNode& node) {
  return !node.value("AB").empty() && !node.value("AW").empty();
}

bool has_any(const std::string& text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](auto word) { return text.find(word) != text.npos; });
}

std::string remarks(const SgfNode& node) {
  return lower_case(std::string(node.value("C")).append(" ").append(node.value("N")));
}

// From words such as "White to play", unless they name both sides or judge a move.
std::optional<Color> turn_in_words(const SgfNode& node) {
  const std::string text = remarks(node);
  const auto names = [&](const std::string& side) {
    return has_any(text,
                   {side + " to play", side + " to move", side + " to live", side + " to kill",
                    side + " plays first", side + " first", side + "'s turn"});
  };
  const bool is_black = names("black") || has_any(text, {"黑先", "黒先", "黒番", "흑선"});
  const bool is_white = names("white") || has_any(text, {"白先", "白番", "백선"});
  if (is_black == is_white ||
      (node.has_move() && has_any(text, {"correct", "right", "wrong", "正解", "정해"}))) {
    return std::nullopt;
  }
  return is_black ? Color::kBlack : Color::kWhite;
}

std::optional<Color> stated_turn(const SgfNode& node) {
  const SgfProperty* player = node.find("PL");
  return player != nullptr ? sgf_color(*player) : std::nullopt;
}

Color mover_at(const SgfNode& node) {
  return node.find("B") != nullptr ? Color::kBlack : Color::kWhite;
}

PointSet points_in(const SgfNode& node, std::string_view name, int size) {
  PointSet points;
  for (const SgfProperty& property : node.properties) {
    for (const Vertex vertex :
         property.name == name ? sgf_points(property, size) : std::vector<Vertex>()) {
      points.set(GameGrid::point(vertex));
    }
  }
  return points;
}

// Reads one problem. `line_` runs from the root to its position.
class ProblemReader {
 public:
  ProblemReader(const SgfTree& tree, std::vector<const SgfNode*> line)
      : tree_(tree), line_(std::move(line)), size_(sgf_board_size(tree)), own_(line_.size() - 1) {
    while (own_ > 0 && !sets_up_both_colors(*line_[own_]) && !line_[own_ - 1]->has_move()) {
      --own_;
    }
  }

  std::vector<Problem> read(bool is_end_of_game) {
    const std::optional<Color> turn = is_end_of_game ? std::nullopt : find_turn();
    Problem problem{position(is_end_of_game),
                    {},
                    {},
                    tree_.warnings,
                    static_cast<int>(line_.back() - tree_.nodes.data())};
    require_solvable(problem.game);
    if (!is_end_of_game) {
      read_marks(problem);
    }
    problem.notes.insert(problem.notes.end(), notes_.begin(), notes_.end());
    if (is_end_of_game || turn) {
      problem.game.set_to_move(turn.value_or(problem.game.to_move()));
      return {problem};
    }
    problem.notes.emplace_back(
        "the file does not say whose turn it is, so both sides are answered");
    std::vector<Problem> both(2, problem);
    both[0].game.set_to_move(Color::kBlack);
    both[1].game.set_to_move(Color::kWhite);
    return both;
  }

 private:
  Nodes own_nodes() const { return Nodes(line_).subspan(own_); }

  const SgfNode* only_child(const SgfNode& node) const {
    const SgfNode* child = node.first_child == node.last_child ? tree_.next(node) : nullptr;
    return child != nullptr && !sets_up(*child) ? child : nullptr;
  }

  // A move in the node of the set-up belongs to the solution, unless it is found to be shown.
  Game position(bool is_end_of_game) const {
    SgfTree path;
    int moves = 0;
    for (const SgfNode* node : line_) {
      const int copy = node == line_.front() ? 0 : path.add_child(std::ssize(path.nodes) - 1);
      path.nodes[copy].properties = node->properties;
      moves += node->has_move() ? 1 : 0;
    }
    path.nodes.front().set("SZ", {std::to_string(size_)});
    // A problem's own rules and komi do not matter, so a fault in them must not.
    ReplayOptions options{.rules = kJapaneseRules, .komi = 0.0};
    if (!is_end_of_game && !shows_moves_ && line_.back()->has_move()) {
      options.before_move = moves;
    }
    return replay_sgf(path, options);
  }

  std::optional<Color> find_turn() {
    // A title's PL holds for every problem of its book.
    std::optional<Color> stated = stated_turn(*line_.front());
    std::optional<Color> in_words;
    while (only_child(*line_.back()) && !line_.back()->has_move() &&
           !only_child(*line_.back())->has_move()) {
      line_.push_back(only_child(*line_.back()));
    }
    if (own_ > 0 && sets_up(*line_.front())) {
      stated.reset();
    }
    bool is_own_statement = false;
    for (const SgfNode* node : own_nodes()) {
      is_own_statement |= stated_turn(*node).has_value();
      stated = stated_turn(*node) ? stated_turn(*node) : stated;
      in_words = turn_in_words(*node) ? turn_in_words(*node) : in_words;
    }
    if (line_.back()->has_move()) {
      return mover_at(*line_.back());
    }
    if (in_words && stated && in_words != stated && is_own_statement && !first_mover()) {
      notes_.emplace_back("PL and the comment name different sides");
      return std::nullopt;
    }
    if (const std::optional<Color> after =
            take_shown_moves(in_words ? in_words : stated, in_words.has_value())) {
      return after;
    }
    if (const std::optional<Color> first = first_mover()) {
      return first;
    }
    if (in_words && !is_own_statement) {
      notes_.push_back("the turn is " + color_name(*in_words) + "'s, as the comment says");
      return in_words;
    }
    return stated;
  }

  // The side that starts every line of the solution.
  std::optional<Color> first_mover() const {
    std::array<bool, 2> starts{};
    for (int child = line_.back()->first_child; child >= 0;
         child = tree_.nodes[child].next_sibling) {
      const SgfNode* node = &tree_.nodes[child];
      while (node != nullptr && !node->has_move() && !sets_up(*node)) {
        node = tree_.next(*node);
      }
      if (node != nullptr && !sets_up(*node)) {
        starts[index(mover_at(*node))] = true;
      }
    }
    return starts[0] == starts[1] ? std::nullopt
                                  : std::optional(starts[0] ? Color::kBlack : Color::kWhite);
  }

  // Some problems play a move or a pass before they ask. Adds those to the position, and returns
  // the side that is asked.
  std::optional<Color> take_shown_moves(std::optional<Color> asked, bool is_asked_in_words) {
    std::vector<const SgfNode*> shown;
    std::optional<Color> turn;
    for (const SgfNode* node = only_child(*line_.back());
         node != nullptr && !turn && std::ssize(shown) < kMostSolutionMoves;
         node = only_child(*node)) {
      shown.push_back(node);
      if (shown.size() == 1) {
        const Color other = opponent(mover_at(*node));
        const SgfProperty& move = *node->find(color_letter(mover_at(*node)));
        if (sgf_move_vertex(move, size_).is_pass() || asked == other) {
          turn = other;
        }
      }
      if (!turn && !is_asked_in_words) {
        // Some editors write PL at every move, where it asks nothing.
        turn = node->has_move() ? turn_in_words(*node) : stated_turn(*node);
      }
    }
    if (turn) {
      line_.insert(line_.end(), shown.begin(), shown.end());
      shows_moves_ = true;
      const auto moves = std::ranges::count_if(shown, &SgfNode::has_move);
      notes_.push_back("the problem starts after the file's first " +
                       (moves == 1 ? "move" : counted(static_cast<int>(moves), "move")));
    }
    return turn;
  }

  void read_marks(Problem& problem) {
    const GameBoard& board = problem.game.board();
    const PointSet stones = board.on_board() - board.empty();
    PointSet marked;
    for (const SgfNode* node : own_nodes()) {
      marked |= points_in(*node, "MA", size_);
      // Other marks often show the last move, or the answer.
      if (has_any(remarks(*node),
                  {"marked stones", "marked group", "marked black", "marked white"})) {
        marked |= points_in(*node, "TR", size_) | points_in(*node, "SQ", size_) |
                  points_in(*node, "CR", size_);
      }
    }
    marked &= stones;
    if ((marked & board.stones(Color::kBlack)).any() &&
        (marked & board.stones(Color::kWhite)).any()) {
      problem.view = marked | (marked.adjacent() & stones);
    } else if (marked.any()) {
      problem.target = std::ranges::max(to_vertices(marked), {}, [&](Vertex stone) {
        return board.chain_size(GameGrid::point(stone));
      });
      notes_.push_back("the group at stake is the marked one, at " + to_string(*problem.target));
    } else if (const PointSet seen = view(); (seen & stones).any() && (stones - seen).any()) {
      problem.view = seen;
    }
  }

  // VW holds until another replaces it. Without one, what earlier problems have left on the board
  // is no part of this one.
  PointSet view() const {
    for (std::size_t depth = line_.size(); depth-- > 0;) {
      if (const SgfProperty* shown = line_[depth]->find("VW")) {
        // Before FF[4], two points stood for the rectangle between them.
        const std::vector<std::string>& values = shown->values;
        SgfNode corners;
        corners.set("VW", values.size() == 2 && values[0].size() + values[1].size() == 4
                              ? std::vector{values[0] + ':' + values[1]}
                              : values);
        return points_in(corners, "VW", size_);
      }
    }
    PointSet own;
    for (const SgfNode* node : own_nodes()) {
      own |= points_in(*node, "AB", size_) | points_in(*node, "AW", size_);
    }
    return own_ > 0 && !shows_moves_ && own.count() > kMostOpeningStones ? own : PointSet{};
  }

  const SgfTree& tree_;
  std::vector<const SgfNode*> line_;
  int size_;
  std::size_t own_;  // Where in the line this problem's own nodes begin.
  bool shows_moves_ = false;
  std::vector<std::string> notes_;
};

int moves_in_main_line(const SgfTree& tree) {
  int moves = 0;
  for (const SgfNode* node = &tree.root(); node != nullptr; node = tree.next(*node)) {
    moves += node->has_move() ? 1 : 0;
  }
  return moves;
}

bool is_opening_of_game(const SgfTree& tree) {
  const int size = sgf_board_size(tree);
  const int stones =
      (points_in(tree.root(), "AB", size) | points_in(tree.root(), "AW", size)).count();
  return stones > 0 && stones <= kMostOpeningStones &&
         moves_in_main_line(tree) > kMostSolutionMoves;
}

}  // namespace

ProblemBook::ProblemBook(SgfTree tree) : tree_(std::move(tree)), parents_(tree_.nodes.size(), -1) {
  find_places();
  if (!places_.empty() && !is_opening_of_game(tree_)) {
    return;
  }
  const bool has_moves = moves_in_main_line(tree_) > 0;
  places_.assign(has_moves || tree_.find("AB") || tree_.find("AW") ? 1 : 0,
                 {tree_.end_of_main_line(), has_moves});
}

void ProblemBook::find_places() {
  // What is known of the board on the way to a node.
  struct Trail {
    std::array<bool, 2> has_color{};
    int position = -1;  // The latest set-up, until a move follows it.
    bool is_in_solution = false;
  };
  std::vector<Trail> trails(tree_.nodes.size());
  std::vector<bool> is_problem(tree_.nodes.size());
  // A parent comes before its children, and the order is the file's.
  for (int number = 0; number < std::ssize(tree_.nodes); ++number) {
    const SgfNode& node = tree_.nodes[number];
    Trail trail = number == 0 ? Trail() : trails[parents_[number]];
    const auto close_position = [&] {
      if (trail.position >= 0 && trail.has_color[0] && trail.has_color[1]) {
        is_problem[trail.position] = trail.is_in_solution = true;
      }
      trail.position = -1;
    };
    // Stones of one colour amend the position before them, or illustrate a solution.
    if (sets_up_both_colors(node)) {
      close_position();
      trail.is_in_solution = false;
    }
    if (sets_up(node) && !trail.is_in_solution) {
      trail.has_color[0] |= !node.value("AB").empty();
      trail.has_color[1] |= !node.value("AW").empty();
      trail.position = number;
    }
    if (node.has_move() || node.first_child < 0) {
      close_position();
    }
    trails[number] = trail;
    for (int child = node.first_child; child >= 0; child = tree_.nodes[child].next_sibling) {
      parents_[child] = number;
    }
  }
  for (int number = 0; number < std::ssize(tree_.nodes); ++number) {
    if (is_problem[number]) {
      places_.push_back({number});
    }
  }
}

std::vector<Problem> ProblemBook::questions(std::size_t number) const {
  std::vector<const SgfNode*> line;
  for (int node = places_[number].node; node >= 0; node = parents_[node]) {
    line.push_back(&tree_.nodes[node]);
  }
  std::ranges::reverse(line);
  return ProblemReader(tree_, std::move(line)).read(places_[number].is_end_of_game);
}

Problem first_problem(std::string bytes) {
  SgfReader reader(std::move(bytes));
  while (std::optional<SgfTree> tree = reader.next()) {
    if (const ProblemBook book(std::move(*tree)); book.size() > 0) {
      return book.questions(0).front();
    }
  }
  throw SgfError("there are no stones on the board");
}

bool looks_like_problem(const SgfTree& tree) {
  return tree.find("AB") != nullptr && tree.find("AW") != nullptr && tree.find("RE") == nullptr &&
         moves_in_main_line(tree) < kMostSolutionMoves;
}

}  // namespace tobi
