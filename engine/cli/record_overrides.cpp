#include "engine/cli/record_overrides.h"

#include "engine/text/values.h"
#include "rules/record/sgf_values.h"

namespace tobi {

Flag RecordOverrides::rules_flag() {
  return {"rules", "NAME", "In place of RU: " + rules_names(", "),
          [this](const std::string& name) { rules = read_rules(name); }};
}

Flag RecordOverrides::komi_flag() {
  return {"komi", "POINTS", "In place of KM", [this](const std::string& points) {
            komi = read_number(points, -kLargestKomi, kLargestKomi);
          }};
}

Game RecordOverrides::replay(SgfTree tree, std::optional<int> before_move) const {
  ReplayOptions options{.before_move = before_move};
  if (rules) {
    tree.nodes.front().set("RU", {""});
    options.default_rules = *rules;
  }
  if (komi) {
    tree.nodes.front().set("KM", {""});
    options.default_komi = *komi;
  }
  return replay_sgf(tree, options);
}

std::vector<std::string> RecordOverrides::reading_notes(const SgfTree& tree,
                                                        const Game& game) const {
  std::vector<std::string> notes = tree.warnings;
  if (!rules && !tree.info("RU").empty() && !sgf_rules(tree)) {
    notes.push_back("RU[" + sgf_excerpt(tree.info("RU")) +
                    "] is not a known rule set, so Japanese rules are used; --rules sets others");
  }
  if (!komi && tree.info("KM").empty()) {
    notes.emplace_back("the file gives no komi, so none is counted; --komi sets one");
  } else if (!komi && sgf_komi_as_written(tree) != game.komi()) {
    notes.push_back("KM[" + sgf_excerpt(tree.info("KM")) +
                    "] is taken to be in hundredths or in stones; --komi sets the points");
  }
  return notes;
}

}  // namespace tobi
