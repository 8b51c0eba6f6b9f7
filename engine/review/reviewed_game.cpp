#include "engine/review/reviewed_game.h"

#include "engine/text/text.h"

namespace tobi {

ReviewedGame::ReviewedGame(SgfTree tree, const ReplayOptions& overrides)
    : tree_(std::make_unique<SgfTree>(std::move(tree))) {
  SgfReplay replay(*tree_, overrides);
  for (; !replay.is_at_end(); replay.advance()) {
    if (length() == kMostMoves) {
      throw SgfError("a review takes at most " + std::to_string(kMostMoves) + " moves");
    }
    if (length() % kMovesInRun == 0) {
      replays_.push_back(replay);
    }
    steps_.push_back({replay.move(), replay.node(), replay.parent()});
  }
  if (steps_.empty()) {
    throw SgfError("the game has no moves");
  }
  replays_.push_back(replay);
  count_ = final_count(end());
}

SgfReplay ReviewedGame::replay_from(std::size_t number) const {
  SgfReplay replay = replays_[number / kMovesInRun];
  for (std::size_t step = 0; step < number % kMovesInRun; ++step) {
    replay.advance();
  }
  return replay;
}

std::string ReviewedGame::info(std::string_view property) const {
  return std::string(tree_->info(property));
}

std::string ReviewedGame::comment(std::size_t number) const {
  const SgfProperty* comment = tree_->nodes[node(number)].find("C");
  return comment == nullptr ? "" : std::string(trim_space(comment->values.front()));
}

std::string ReviewedGame::player(Color color) const {
  const std::string name = info(color == Color::kBlack ? "PB" : "PW");
  const std::string rank = info(color == Color::kBlack ? "BR" : "WR");
  const std::string both = name + (name.empty() || rank.empty() ? "" : ", ") + rank;
  return color_name(color) + (both.empty() ? "" : " (" + both + ')');
}

}  // namespace tobi
