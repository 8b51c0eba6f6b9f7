#include "engine/review/reviewed_game.h"

#include "engine/cli/record_overrides.h"
#include "engine/review/review_sgf.h"
#include "engine/text/text.h"
#include "rules/record/sgf_repair.h"

namespace tobi {

ReviewedGame::ReviewedGame(const SgfTree& tree, const ReplayOptions& overrides)
    : tree_(std::make_unique<SgfTree>(without_earlier_review(to_valid_ff4(tree)))) {
  SgfReplay replay(*tree_, overrides);
  std::string fault;
  try {
    while (!replay.is_at_end() && length() <= kMostMoves) {
      if (length() % kMovesInRun == 0) {
        replays_.push_back(replay);
      }
      const Step step{replay.move(), replay.node(), replay.parent()};
      replay.advance();
      steps_.push_back(step);
    }
  } catch (const SgfError& error) {
    if (steps_.empty()) {
      throw;
    }
    fault = error.what();
    replay = replay_from(length());
  }
  if (length() > kMostMoves) {
    throw SgfError("a review takes at most " + std::to_string(kMostMoves) + " moves");
  }
  if (steps_.empty()) {
    throw SgfError("the game has no moves");
  }
  replays_.push_back(replay);
  count_ = final_count(end());
  notes_ = reading_notes(tree, overrides, end());
  if (!fault.empty()) {
    notes_.push_back(fault + ", so the review ends with move " + std::to_string(length()));
  }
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
