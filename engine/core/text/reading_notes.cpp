#include "engine/core/text/reading_notes.h"

#include <algorithm>
#include <array>

#include "engine/core/text/values.h"
#include "rules/record/sgf_editing.h"
#include "rules/record/sgf_values.h"
#include "rules/text.h"

namespace tobi {
namespace {

std::string as_written(const SgfTree& tree, const std::string& name) {
  return name + '[' + sgf_excerpt(tree.info(name)) + ']';
}

// "chinese rules", or "chinese rules with simple ko".
std::string rules_in_words(const Rules& rules) {
  constexpr std::array kKoRules{"simple ko", "positional superko", "situational superko"};
  constexpr std::array kCompensations{"no points for a handicap", "N points for a handicap",
                                      "N - 1 points for a handicap"};
  const Rules named = find_rules(rules.name).value_or(rules);
  std::string changes;
  const auto add = [&](bool differs, std::string_view words) {
    if (differs) {
      changes.append(changes.empty() ? " with " : " and ").append(words);
    }
  };
  add(rules.repetition != named.repetition, kKoRules[static_cast<int>(rules.repetition)]);
  add(rules.allows_suicide != named.allows_suicide,
      rules.allows_suicide ? "suicide" : "no suicide");
  add(rules.compensation != named.compensation,
      kCompensations[static_cast<int>(rules.compensation)]);
  return std::string(rules.name) + " rules" + changes;
}

bool names_ing_rules(std::string_view name) {
  return std::ranges::any_of(std::array{"ing", "goe", "应氏", "應氏", "応氏", "응씨"},
                             [&](const char* ing) { return lower_case(name).starts_with(ing); });
}

// The notes are empty where nothing was assumed.
std::string rules_note(const SgfTree& tree, const Rules& rules) {
  const std::string used = rules_in_words(rules) + " are used";
  if (tree.info("RU").empty()) {
    return rules.is_assumed ? "the file names no rules, so " + used : "";
  }
  if (!sgf_rules(tree)) {
    return as_written(tree, "RU") + " is not a known rule set, so " + used;
  }
  std::string lacking = names_ing_rules(tree.info("RU")) ? "Ing's ko rule" : "";
  for (const std::string& field : sgf_unsupported_rules(tree)) {
    lacking += (lacking.empty() ? "" : " or ") + field;
  }
  if (!lacking.empty()) {
    return "Tobi does not play with " + lacking + ", so " + used;
  }
  return find_rules(rules.name) == rules
             ? ""
             : as_written(tree, "RU") + " is read as " + rules_in_words(rules);
}

std::string komi_note(const SgfTree& tree, double komi) {
  const std::optional<double> written = sgf_komi_as_written(tree);
  const std::string name = sgf_komi_name(tree);
  if (written == komi) {
    return name == "KM" ? "" : as_written(tree, name) + " is read as the komi";
  }
  if (written.value_or(0) != 0) {
    return as_written(tree, name) + " is taken to be in hundredths or in stones: komi " +
           number_text(komi);
  }
  const std::string cause = written ? "Fox writes KM[0] for an even game"
                            : tree.info(name).empty()
                                ? "the file gives no komi"
                                : as_written(tree, name) + " is not a number of points";
  return cause + ", so " + (komi == 0 ? "none" : number_text(komi)) + " is counted";
}

std::string handicap_note(const SgfTree& tree, const Game& game) {
  if (game.handicap() == 1) {
    return "OGS gives White a point for HA[1] under these rules, so it is counted";
  }
  const std::string found =
      game.handicap() == 0
          ? "no handicap is counted"
          : "Black's first " + counted(game.handicap(), "stone") + " are counted as a handicap";
  if (!tree.info("HA").empty() && !sgf_handicap_as_written(tree)) {
    return as_written(tree, "HA") + " is not a number of stones, so " + found;
  }
  if (game.handicap() > 0 && sgf_handicap(tree) < 2) {
    return "the file states no handicap, but " + found;
  }
  if (game.handicap() > 0 && tree.find("AB") == nullptr && !game.set_up_stones().empty()) {
    return as_written(tree, "HA") + " comes without stones, so they are put on the star points";
  }
  return "";
}

std::string turn_note(const SgfTree& tree) {
  for (const SgfNode* node = &tree.root(); node != nullptr; node = tree.next(*node)) {
    if (const SgfProperty* turn = node->find("PL"); turn != nullptr && !sgf_color(*turn)) {
      return "PL[" + sgf_excerpt(turn->values.front()) + "] is not a colour, and is ignored";
    }
  }
  return "";
}

std::string encoding_note(const SgfTree& tree) {
  if (!tree.guessed_encoding) {
    return "";
  }
  return "the file's text is not UTF-8 and CA names no encoding for it, so names and comments may "
         "be wrong: " +
         (tree.guessed_encoding->empty() ? "there is too little to guess the encoding from"
                                         : *tree.guessed_encoding + " is a guess");
}

}  // namespace

std::string notes_text(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) {
    text += "Note: " + printable(note) + ".\n";
  }
  return text;
}

std::vector<std::string> reading_notes(const SgfTree& tree, const ReplayOptions& overrides,
                                       const Game& game, const Remedies& remedies) {
  std::vector<std::string> notes = tree.warnings;
  const auto add = [&](const std::string& note, std::string_view remedy, std::string_view what) {
    if (!note.empty()) {
      notes.push_back(note + (remedy.empty() ? "" : "; " + std::string(remedy).append(what)));
    }
  };
  add(overrides.rules ? "" : rules_note(tree, game.rules()), remedies.rules, " sets others");
  add(overrides.komi ? "" : komi_note(tree, game.komi()), remedies.komi, " sets another");
  add(handicap_note(tree, game), "", "");
  add(turn_note(tree), "", "");
  add(encoding_note(tree), "", "");
  if (const LongestLine longest = longest_line(tree); longest.is_far_longer()) {
    notes.push_back("the main line ends after " + counted(longest.main_line_moves, "move") +
                    ", but a variation, which is not read, goes on to move " +
                    std::to_string(longest.moves));
  }
  return notes;
}

}  // namespace tobi
