#include "engine/cli/record_overrides.h"

#include "engine/text/values.h"
#include "rules/record/sgf_values.h"

namespace tobi {

Flag rules_override_flag(ReplayOptions& overrides) {
  return {"rules", "NAME", "In place of RU: " + rules_names(", "),
          [&overrides](const std::string& name) { overrides.rules = read_rules(name); }};
}

Flag komi_override_flag(ReplayOptions& overrides) {
  return {"komi", "POINTS", "In place of KM", [&overrides](const std::string& points) {
            overrides.komi = read_number(points, -kLargestKomi, kLargestKomi);
          }};
}

std::vector<std::string> reading_notes(const SgfTree& tree, const ReplayOptions& overrides,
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

}  // namespace tobi
