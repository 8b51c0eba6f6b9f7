#include "engine/review/reviewed_game.h"

#include "engine/text/text.h"
#include "rules/record/sgf_values.h"

namespace tobi {

ReviewedGame::ReviewedGame(SgfTree tree, const RecordOverrides& overrides)
    : tree_(std::move(tree)), overrides_(overrides), end_(overrides.replay(tree_)) {
  for (int node = 0, parent = -1; node >= 0; parent = node, node = tree_.nodes[node].first_child) {
    if (node > 0) {
      main_line_.add_child(static_cast<int>(main_line_.nodes.size()) - 1);
    }
    main_line_.nodes.back().properties = tree_.nodes[node].properties;
    for (const SgfProperty& property : tree_.nodes[node].properties) {
      if (property.name == "B" || property.name == "W") {
        const Move move{*parse_color(property.name), sgf_move_vertex(property, end_.size())};
        steps_.push_back({move, node, parent});
      }
    }
  }
  if (steps_.empty()) {
    throw SgfError("the game has no moves");
  }
  if (steps_.size() > kMostMoves) {
    throw SgfError("a review takes at most " + std::to_string(kMostMoves) + " moves");
  }
}

// From the start each time, since a record may set up stones between two moves.
Game ReviewedGame::before(std::size_t number) const {
  return overrides_.replay(main_line_, static_cast<int>(number) + 1);
}

Game ReviewedGame::after(std::size_t number) const {
  Game game = before(number);
  game.play(move(number));
  return game;
}

std::string ReviewedGame::info(std::string_view property) const {
  return std::string(tree_.info(property));
}

std::string ReviewedGame::comment(std::size_t number) const {
  const SgfProperty* comment = tree_.nodes[node(number)].find("C");
  return comment == nullptr ? "" : std::string(trim_space(comment->values.front()));
}

std::string ReviewedGame::player(Color color) const {
  const std::string name = info(color == Color::kBlack ? "PB" : "PW");
  const std::string rank = info(color == Color::kBlack ? "BR" : "WR");
  const std::string both = name + (name.empty() || rank.empty() ? "" : ", ") + rank;
  return color_name(color) + (both.empty() ? "" : " (" + both + ')');
}

}  // namespace tobi
