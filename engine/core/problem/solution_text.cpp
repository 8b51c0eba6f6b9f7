#include "engine/core/problem/solution_text.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/core/problem/problem.h"
#include "engine/core/text/exhibit.h"
#include "engine/core/text/json.h"
#include "engine/core/text/reading_notes.h"
#include "engine/core/text/text.h"
#include "rules/record/sgf_values.h"
#include "rules/record/sgf_writer.h"

namespace tobi {
namespace {

std::string padded(const std::string& text) {
  return std::string(3 - text.size(), ' ') + text;
}

// A point that is played twice, or where a stone stood, keeps what was there first.
std::string numbered_diagram(const Game& game, const MoveLine& line) {
  std::map<Vertex, std::string> drawn;
  for (const Color color : kColors) {
    for (const Vertex stone : to_vertices(game.board().stones(color))) {
      drawn[stone] = color == Color::kBlack ? "X" : "O";
    }
  }
  for (int number = 1; const Vertex move : line) {
    drawn.emplace(move, std::to_string(number++));
  }
  drawn.erase(kPassVertex);
  PointSet points;
  for (const auto& [vertex, symbol] : drawn) {
    points.set(GameGrid::point(vertex));
  }
  const auto [low, high] = part_around(points, game.size());
  std::string text = padded("");
  for (int x = low.x; x <= high.x; ++x) {
    text += padded({column_letter(x)});
  }
  for (int y = high.y; y >= low.y; --y) {
    text += "\n" + padded(std::to_string(y + 1));
    for (int x = low.x; x <= high.x; ++x) {
      const auto symbol = drawn.find({x, y});
      text += padded(symbol == drawn.end() ? "." : symbol->second);
    }
  }
  return text + "\n";
}

// Returns the node of the first move.
int add_line(SgfTree& tree, const Problem& problem, const MoveLine& line) {
  int node = 0;
  for (Color color = problem.game.to_move(); const Vertex move : line) {
    node = tree.add_child(node);
    tree.nodes[node].set(color_letter(color), {to_sgf(move, problem.game.size())});
    color = opponent(color);
  }
  return tree.root().last_child;
}

}  // namespace

std::string solution_text(const SolvedProblem& solved) {
  const auto& [problem, answer] = solved;
  std::string text = numbered_diagram(problem.game, answer.line) + notes_text(problem.notes);
  text += verdict_text(problem.game, answer) + "\nLine: " + line_text(answer.line) + "\n";
  if (!answer.other_moves.empty()) {
    text += (answer.is_proven ? "Works too: " : "Probably works too: ") +
            vertices_text(answer.other_moves) + "\n";
  }
  for (const MoveLine& mistake : answer.mistakes) {
    text += "Looks worse: " + line_text(mistake) + "\n";
  }
  return text;
}

nlohmann::ordered_json solution_json(const SolvedProblem& solved) {
  const auto& [problem, answer] = solved;
  nlohmann::ordered_json json;
  json["to_move"] = to_string(answer.question.mover);
  json["target"] = to_string(answer.question.stone);
  json["target_color"] = to_string(problem.game.stone_at(answer.question.stone).value());
  json["move"] = to_string(answer.move());
  json["outcome"] = outcome_name(answer.fate.outcome);
  if (answer.fate.outcome == LifeOutcome::kKo) {
    json["ko_taker"] = to_string(answer.fate.ko_taker);
  }
  json["proven"] = answer.is_proven;
  json["chance"] = std::round(100.0 * answer.chance) / 100;
  json["can_run"] = answer.can_run;
  json["line"] = points_json(answer.line);
  json["other_moves"] = points_json(answer.other_moves);
  json["mistakes"] = nlohmann::ordered_json::array();
  for (const MoveLine& mistake : answer.mistakes) {
    json["mistakes"].push_back(points_json(mistake));
  }
  json["notes"] = problem.notes;
  return json;
}

std::string solution_sgf(const SolvedProblem& solved) {
  const auto& [problem, answer] = solved;
  Game position(problem.game.size(), problem.game.rules(), 0);
  std::vector<Move> stones;
  for (const Color color : kColors) {
    for (const Vertex stone : to_vertices(problem.game.board().stones(color))) {
      stones.push_back({color, stone});
    }
  }
  position.set_up(stones);
  SgfTree tree = to_sgf_tree(position);
  tree.nodes[0].set("PL", {color_letter(problem.game.to_move())});
  tree.nodes[0].set("C", {verdict_text(problem.game, answer)});
  tree.nodes[0].set("MA", {to_sgf(answer.question.stone, position.size())});
  tree.nodes[0].set("TOBIW", {std::string(kBlankSeal)});
  add_line(tree, problem, answer.line);
  for (const Vertex move : answer.other_moves) {
    tree.nodes[add_line(tree, problem, {move})].set(
        "C", {answer.is_proven ? "This works too." : "This probably works too."});
  }
  for (const MoveLine& mistake : answer.mistakes) {
    SgfNode& first = tree.nodes[add_line(tree, problem, mistake)];
    first.set("BM", {"1"});
    first.set("C", {"By Tobi's estimate, this does worse."});
  }
  return write_sgf(tree);
}

}  // namespace tobi
