#include "engine/core/review/reviewed_game.h"

#include "engine/core/review/review_output.h"
#include "engine/core/score/agreed_count.h"
#include "engine/core/text/text.h"
#include "rules/record/sgf_editing.h"
#include "rules/record/sgf_repair.h"

namespace tobi {

ReviewedGame::ReviewedGame(const SgfTree& tree, const ReplayOptions& overrides,
                           const Remedies& remedies)
    : overrides_(overrides) {
  SgfTree record = tree;
  const LongestLine longest = longest_line(record);
  if (longest.is_the_game()) {
    promote_line(record, longest.last_node);
    record.warnings.push_back("the main line ends after " +
                              counted(longest.main_line_moves, "move") + ", so the variation of " +
                              counted(longest.moves, "move") + " is taken for the game");
  }
  tree_ = std::make_unique<SgfTree>(without_earlier_review(to_valid_ff4(record)));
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
  count_ = agreed_count(end(), fault.empty() ? marked_territory(*tree_, end()) : std::nullopt);
  notes_ = reading_notes(record, overrides, end(), remedies);
  if (!fault.empty()) {
    notes_.push_back(fault + ", so the review ends with move " + std::to_string(length()));
  }
}

bool ReviewedGame::is_over() const {
  const std::string result = info("RE");
  const bool was_counted =
      result.size() > 2 && result[1] == '+' && result[2] >= '0' && result[2] <= '9';
  // A record with a result may still hold only the first moves.
  const bool is_nearly_settled = 10 * count_.unsettled.count() < end().size() * end().size();
  return count_.is_finished() || end().consecutive_passes() >= 2 ||
         (was_counted && is_nearly_settled);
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

std::vector<Color> ReviewedGame::sides_of(const std::string& player_name) const {
  std::vector sides(kColors.begin(), kColors.end());
  std::erase_if(sides,
                [&](Color color) { return lower_case(name(color)) != lower_case(player_name); });
  return sides;
}

std::string ReviewedGame::player(Color color) const {
  const std::string both =
      name(color) + (name(color).empty() || rank(color).empty() ? "" : ", ") + rank(color);
  return color_name(color) + (both.empty() || both == color_name(color) ? "" : " (" + both + ')');
}

std::string ReviewedGame::title() const {
  return printable(player(Color::kBlack) + " against " + player(Color::kWhite));
}

}  // namespace tobi
