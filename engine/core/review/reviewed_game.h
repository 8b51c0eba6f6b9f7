#pragma once

#include <memory>
#include <string>
#include <vector>

#include "ai/final_count.h"
#include "engine/core/text/reading_notes.h"
#include "rules/record/sgf_replay.h"

namespace tobi {

// The game of a record, move by move: its main line, unless that is a stub beside a longer one.
// Moves are numbered from 0.
class ReviewedGame {
 public:
  static constexpr std::size_t kMostMoves = 2000;
  // A replay is kept before every so many moves.
  static constexpr std::size_t kMovesInRun = 16;

  // Ends before a move that cannot be played. Throws SgfError if none is left, or too many.
  ReviewedGame(const SgfTree& tree, const ReplayOptions& overrides, const Remedies& remedies = {});

  // What was assumed or passed over in reading the record.
  const std::vector<std::string>& notes() const { return notes_; }
  // Valid FF[4], without what an earlier review has added.
  const SgfTree& tree() const { return *tree_; }
  const ReplayOptions& overrides() const { return overrides_; }
  const Game& end() const { return replays_.back().game(); }
  const FinalCount& count() const { return count_; }
  // Whether it was played to the end, by the board, two passes or the record's result.
  bool is_over() const;
  std::size_t length() const { return steps_.size(); }
  Move move(std::size_t number) const { return steps_[number].move; }
  Color to_move(std::size_t played) const {
    return played < length() ? move(played).color : opponent(move(played - 1).color);
  }
  // The move's node in the tree, and the one before it.
  int node(std::size_t number) const { return steps_[number].node; }
  int parent(std::size_t number) const { return steps_[number].parent; }

  SgfReplay replay_from(std::size_t number) const;
  Game before(std::size_t number) const { return replay_from(number).game(); }

  std::string info(std::string_view property) const;
  std::string comment(std::size_t number) const;
  std::string name(Color color) const { return info(color == Color::kBlack ? "PB" : "PW"); }
  std::string rank(Color color) const { return info(color == Color::kBlack ? "BR" : "WR"); }
  // The side that faced Tobi, if Tobi saved the game.
  std::optional<Color> person() const { return parse_color(info("TOBIC")); }
  // Those that the record gives this name.
  std::vector<Color> sides_of(const std::string& player_name) const;
  // "Black", or "Black (Honinbo Shusaku, 4d)".
  std::string player(Color color) const;
  // Both players, as one printable line.
  std::string title() const;

 private:
  struct Step {
    Move move;
    int node;
    int parent;
  };

  std::unique_ptr<const SgfTree> tree_;  // The replays point at it.
  ReplayOptions overrides_;
  std::vector<Step> steps_;
  std::vector<SgfReplay> replays_;  // Before each run of moves, and at the end.
  FinalCount count_;
  std::vector<std::string> notes_;
};

}  // namespace tobi
