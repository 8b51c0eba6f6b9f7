#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "engine/core/match/terms.h"
#include "engine/core/score/agreed_count.h"
#include "rules/game.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// A game between a person and Tobi, with all that is needed to go on with it.
struct SavedGame {
  Game game;
  std::string player = "player";  // UTF-8, as all text here.
  Color color = Color::kBlack;    // The player's.
  Terms terms{};
  int games_to_move = 4;  // The results in a row that change the terms.
  std::string date{};
  std::string result{};  // As SGF's RE; empty until the game is over.
  // Whether the player had advice, or retried a position. Such a game leaves the standing alone.
  bool had_help = false;
  std::optional<int> given_moves{};  // Those that led to a retried position.
  // The name that its file got first, which a copy keeps. Empty until then, and in games of 0.22.0.
  std::string id{};
  // After two passes, once the player has corrected or accepted the count.
  std::optional<MarkedTerritory> territory{};

  // The file that it was read from. Whatever someone has added to that is written back.
  struct Source {
    SgfTree tree;
    std::array<std::string, 2> surroundings;
    bool is_current = true;  // If not, its moves may be someone else's.
  };
  std::shared_ptr<const Source> source{};

  // 1 if the player won, -1 if Tobi did, and otherwise 0.
  int outcome() const;
};

// "You win: Black by 3.5.", or nothing until the game is over.
std::string result_text(const SavedGame& saved);

// An ordinary SGF file with a few properties of our own, which docs/playing.md lists.
std::string write_saved_game(const SavedGame& saved);
// Throws std::runtime_error with the cause.
SavedGame read_saved_game(std::string bytes);

}  // namespace tobi
