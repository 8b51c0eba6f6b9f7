#include "engine/core/match/saved_game.h"

#include <algorithm>

#include "engine/core/text/text.h"
#include "engine/core/text/values.h"
#include "rules/record/sgf_editing.h"
#include "rules/record/sgf_reader.h"
#include "rules/record/sgf_replay.h"
#include "rules/record/sgf_values.h"
#include "rules/record/sgf_writer.h"

namespace tobi {
namespace {

constexpr std::string_view kSavedGameVersion = "1";

template <typename Read>
auto read_property(const SgfTree& tree, std::string_view name, Read read) {
  try {
    return read(tree.info(name));
  } catch (const std::invalid_argument& expected) {
    throw std::runtime_error(std::string(name) + " is not " + expected.what());
  }
}

SgfTree new_record(const SavedGame& saved) {
  SgfTree tree = to_sgf_tree(saved.game);
  SgfNode& root = tree.nodes.front();
  const std::string tobis_letter = color_letter(opponent(saved.color));
  root.set("P" + color_letter(saved.color), {saved.player});
  root.set("P" + tobis_letter, {"Tobi"});
  root.set(tobis_letter + "R", {to_string(saved.terms.rank)});
  root.set("DT", {saved.date});
  root.set("TOBIV", {std::string(kSavedGameVersion)});
  root.set("TOBIC", {color_letter(saved.color)});
  root.set("TOBIH", {std::to_string(saved.terms.handicap)});
  root.set("TOBIS", {std::to_string(saved.games_to_move)});
  return tree;
}

}  // namespace

int SavedGame::outcome() const {
  if (result.starts_with(color_letter(color))) {
    return 1;
  }
  return result.starts_with(color_letter(opponent(color))) ? -1 : 0;
}

std::string result_text(const SavedGame& saved) {
  if (saved.outcome() == 0) {
    return saved.result.empty() ? "" : "It is a draw.";
  }
  const std::string margin = saved.result.substr(saved.result.find('+') + 1);
  return (saved.outcome() > 0 ? "You win: " : "Tobi wins: ") +
         color_name(saved.outcome() > 0 ? saved.color : opponent(saved.color)) + " by " +
         (margin == "R" ? "resignation" : printable(margin)) + '.';
}

std::string write_saved_game(const SavedGame& saved) {
  const SavedGame::Source* source = saved.source.get();
  SgfTree tree =
      source ? with_moves_of(saved.game, source->tree, source->is_current) : new_record(saved);
  const auto state = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) {
      tree.nodes.front().set(name, {value});
    }
  };
  state("RE", saved.result);
  state("TOBIA", saved.had_help ? "1" : "");
  state("TOBIG", saved.given_moves ? std::to_string(*saved.given_moves) : "");
  state("TOBII", saved.id);
  if (saved.territory) {
    mark_territory(tree, saved.game.size(), saved.territory);
  }
  if (source == nullptr) {
    return write_sgf(tree);
  }
  const auto& [before, after] = source->surroundings;
  return before + std::string(trim_space(write_sgf(tree))) + (after.empty() ? "\n" : after);
}

SavedGame read_saved_game(std::string bytes) {
  SgfReader reader(std::move(bytes));
  const auto source = std::make_shared<SavedGame::Source>();
  const SgfTree& tree = source->tree = reader.next().value_or(SgfTree());
  std::ranges::copy(reader.surroundings(), source->surroundings.begin());
  if (!tree.warnings.empty()) {
    throw std::runtime_error(tree.warnings.front());
  }
  if (const std::string_view version = tree.info("TOBIV"); version != kSavedGameVersion) {
    throw std::runtime_error(version.empty() ? "it was not saved by 'tobi play'"
                                             : "its format version is " + sgf_excerpt(version) +
                                                   ", and this Tobi reads version 1");
  }
  const auto text = [&](const std::string& name) { return std::string(tree.info(name)); };
  const auto number = [&](std::string_view name, int least, int most) {
    return read_property(tree, name, [&](auto value) { return read_number(value, least, most); });
  };
  const Color color = read_property(tree, "TOBIC", read_color_name);
  const Game game = replay_sgf(tree);
  const std::optional<MarkedTerritory> territory = marked_territory(tree, game);
  if (territory) {
    // Or they would stay behind if play goes on.
    mark_territory(source->tree, game.size(), std::nullopt);
  }
  return {.game = game,
          .player = text("P" + color_letter(color)),
          .color = color,
          .terms = {read_property(tree, color_letter(opponent(color)) + "R", read_rank),
                    number("TOBIH", -999, 999)},
          .games_to_move = number("TOBIS", 1, 99),
          .date = text("DT"),
          .result = text("RE"),
          .had_help = !text("TOBIA").empty(),
          .given_moves = text("TOBIG").empty() ? std::nullopt
                                               : std::optional(number("TOBIG", 0, kMaxGameMoves)),
          .id = text("TOBII"),
          .territory = territory,
          .source = source};
}

}  // namespace tobi
