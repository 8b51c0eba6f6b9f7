#include "engine/review/review_text.h"

#include "engine/text/text.h"
#include "rules/record/sgf_values.h"
#include "rules/record/sgf_writer.h"

namespace tobi {
namespace {

void add_comment(SgfNode& node, const std::string& text) {
  const SgfProperty* old = node.find("C");
  std::vector<std::string> values = old != nullptr ? old->values : std::vector<std::string>{""};
  values.back() += (values.back().empty() ? "" : "\n\n") + text;
  node.set("C", std::move(values));
}

void add_variation(SgfTree& tree, int parent, Color color, const std::vector<Vertex>& line,
                   int size) {
  for (const Vertex& move : line) {
    parent = tree.add_child(parent);
    tree.nodes[parent].set(color_letter(color), {to_sgf(move, size)});
    if (&move == &line.front()) {
      add_comment(tree.nodes[parent], "Tobi's choice.");
    }
    color = opponent(color);
  }
}

}  // namespace

std::string mistake_title(const ReviewedGame& game, const Mistake& mistake) {
  return "Move " + std::to_string(mistake.number + 1) + ", " +
         to_string(game.move(mistake.number).vertex);
}

std::string mistake_text(const Review& review, const Mistake& mistake) {
  const MoveReview& move = review.moves[mistake.number];
  return "Loses " + fixed_text(move.loss, 0) + " points; " +
         to_string(move.before.best_line.front()) + " was better." +
         (mistake.reason.empty() ? "" : ' ' + mistake.reason);
}

std::string mean_loss_text(const ReviewedGame& game, const Review& review, Color color) {
  double total = 0;
  int moves = 0;
  for (std::size_t number = 0; number < game.length(); ++number) {
    if (game.move(number).color == color) {
      total += review.moves[number].loss;
      ++moves;
    }
  }
  return fixed_text(total / std::max(moves, 1), 1) + " points lost a move";
}

std::string review_text(const ReviewedGame& game, const Review& review) {
  std::string text;
  for (const Color color : kColors) {
    text += (text.empty() ? "" : "\n") + printable(game.player(color)) + ": " +
            mean_loss_text(game, review, color) + '\n';
    for (const Mistake& mistake : review.mistakes[index(color)]) {
      text += "  " + mistake_title(game, mistake) + ": " + mistake_text(review, mistake) + '\n';
    }
    text += review.mistakes[index(color)].empty() ? "  No costly move found.\n" : "";
  }
  return text;
}

std::string review_sgf(const ReviewedGame& game, const Review& review) {
  SgfTree tree = game.tree();
  const auto add_values = [&](int node, const Assessment& assessment) {
    tree.nodes[node].set("SBKV", {fixed_text(100 * assessment.win_rate, 2)});
    tree.nodes[node].set("SBKS", {fixed_text(assessment.lead, 2)});
  };
  add_values(0, review.moves.front().before);
  for (std::size_t number = 0; number < game.length(); ++number) {
    add_values(game.node(number), review.moves[number].after);
  }
  for (const Color color : kColors) {
    for (const Mistake& mistake : review.mistakes[index(color)]) {
      add_comment(tree.nodes[game.node(mistake.number)], "Tobi: " + mistake_text(review, mistake));
      if (const int parent = game.parent(mistake.number); parent >= 0) {
        add_variation(tree, parent, color, review.moves[mistake.number].before.best_line,
                      game.end().size());
      }
    }
  }
  return write_sgf(tree);
}

}  // namespace tobi
