#include "engine/scored_record.h"

#include "engine/file_text.h"
#include "rules/sgf_replay.h"
#include "rules/sgf_values.h"

namespace tobi {
namespace {

std::vector<std::string> reading_notes(const SgfTree& tree, const ScoreOverrides& overrides,
                                       const Game& game) {
  std::vector<std::string> notes = tree.warnings;
  if (!overrides.rules && !tree.info("RU").empty() && !sgf_rules(tree)) {
    notes.push_back("RU[" + sgf_excerpt(tree.info("RU")) +
                    "] is not a known rule set, so Japanese rules are used; --rules sets others");
  }
  if (!overrides.komi && tree.info("KM").empty()) {
    notes.emplace_back("the file gives no komi, so none is counted; --komi sets one");
  } else if (!overrides.komi && sgf_komi_as_written(tree) != game.komi()) {
    notes.push_back("KM[" + sgf_excerpt(tree.info("KM")) +
                    "] is taken to be in hundredths or in stones; --komi sets the points");
  }
  return notes;
}

}  // namespace

ScoredRecord score_record(SgfTree tree, const ScoreOverrides& overrides) {
  // An overridden value is not read, so that an option also gets past a broken one.
  ReplayOptions options;
  if (overrides.rules) {
    tree.nodes.front().set("RU", {""});
    options.default_rules = *overrides.rules;
  }
  if (overrides.komi) {
    tree.nodes.front().set("KM", {""});
    options.default_komi = *overrides.komi;
  }
  const Game game = replay_sgf(tree, options);
  const auto text = [&](std::string_view name) { return to_utf8(tree.info(name), tree.charset); };
  return {.game = game,
          .count = final_count(game),
          .names = {text("PB"), text("PW")},
          .ranks = {text("BR"), text("WR")},
          .recorded_result = text("RE"),
          .notes = reading_notes(tree, overrides, game)};
}

}  // namespace tobi
