#include "engine/core/practice/homework.h"

#include <algorithm>

#include "rules/record/sgf_values.h"
#include "rules/text.h"

namespace tobi::practice {
namespace {

struct MarkedLine {
  std::vector<Vertex> moves;
  std::optional<bool> is_right;
};

// As problem collections mark the end of a line.
std::optional<bool> mark_at(const SgfNode& node) {
  const std::string text = std::string(trim_space(node.value("C"))) + ' ' += node.value("N");
  const std::string lower = lower_case(trim_space(text));
  const auto has = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](auto word) { return lower.find(word) != lower.npos; });
  };
  if (text.find("RIGHT") != std::string::npos || lower.starts_with("right") ||
      lower.starts_with("correct")) {
    return true;
  }
  if (node.find("BM") != nullptr || node.find("WV") != nullptr || lower.starts_with("fail") ||
      has({"wrong", "incorrect", "not correct", "失败", "失敗", "不正解", "실패"})) {
    return false;
  }
  return node.find("TE") != nullptr || has({"correct", "正解", "정해"}) ? std::optional(true)
                                                                        : std::nullopt;
}

// In the file's order. A line ends before stones are set up, or a side moves twice.
std::vector<MarkedLine> lines_below(const SgfTree& tree, const Problem& question) {
  const Game& game = question.game;
  std::vector<MarkedLine> lines;
  std::vector<std::pair<int, MarkedLine>> pending{{question.node, {}}};
  while (!pending.empty()) {
    auto [number, line] = std::move(pending.back());
    pending.pop_back();
    const SgfNode& node = tree.nodes[number];
    const bool is_start = number == question.node;
    const Color mover = line.moves.size() % 2 == 0 ? game.to_move() : opponent(game.to_move());
    const SgfProperty* move = node.find(color_letter(mover));
    const bool ends = !is_start && (node.find("AB") != nullptr || node.find("AW") != nullptr ||
                                    (node.has_move() && move == nullptr));
    if (move != nullptr && !ends) {
      line.moves.push_back(sgf_move_vertex(*move, game.size()));
    }
    if (const std::optional<bool> mark = mark_at(node); mark && !line.moves.empty() && !ends) {
      line.is_right = mark;
    }
    const auto siblings = std::ssize(pending);
    for (int child = ends ? -1 : node.first_child; child >= 0;
         child = tree.nodes[child].next_sibling) {
      pending.insert(pending.begin() + siblings, {child, line});
      if (lines.size() + pending.size() > kMostLines || line.moves.size() > kLongestLine) {
        throw SgfError("a solution may have " + std::to_string(kMostLines) + " lines of " +
                       std::to_string(kLongestLine) + " moves");
      }
    }
    if (std::ssize(pending) == siblings && !line.moves.empty()) {
      lines.push_back(std::move(line));
    }
  }
  return lines;
}

// Whether two lines part at a move of the opponent's, or not at all.
bool has_same_pupil(const MarkedLine& a, const MarkedLine& b) {
  const auto [own, other] = std::ranges::mismatch(a.moves, b.moves);
  return own == a.moves.end() || other == b.moves.end() || (own - a.moves.begin()) % 2 == 1;
}

}  // namespace

Exercise homework_from(const ProblemBook& book, const Problem& question) {
  Exercise exercise = exercise_on(question.game.board(), question.game.to_move(), Aim::kSolve,
                                  question.target.value_or(kPassVertex));
  exercise.view = question.view.value_or(PointSet{});
  const SgfNode& start = book.tree().nodes[question.node];
  exercise.comment = start.find(color_letter(exercise.pupil)) != nullptr ? "" : start.value("C");
  const std::vector<MarkedLine> lines = lines_below(book.tree(), question);
  const auto has_mark = [&](bool is_right) {
    return std::ranges::find(lines, is_right, &MarkedLine::is_right) != lines.end();
  };
  // A file marks its right lines or its wrong ones. With no marks, the main line is the solution.
  const bool marks_right = has_mark(true);
  const bool is_marked = marks_right || has_mark(false);
  for (const MarkedLine& line : lines) {
    if (is_marked || has_same_pupil(line, lines.front())) {
      exercise.lines.push_back({line.moves, line.is_right.value_or(!marks_right)});
    }
  }
  return exercise;
}

}  // namespace tobi::practice
