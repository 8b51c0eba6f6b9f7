#include "engine/score/scored_record.h"

namespace tobi {

ScoredRecord score_record(const SgfTree& tree, const ReplayOptions& overrides) {
  const Game game = replay_sgf(tree, overrides);
  const auto text = [&](std::string_view name) { return std::string(tree.info(name)); };
  return {.game = game,
          .count = count_or_forecast(game),
          .names = {text("PB"), text("PW")},
          .ranks = {text("BR"), text("WR")},
          .recorded_result = text("RE"),
          .notes = reading_notes(tree, overrides, game)};
}

}  // namespace tobi
