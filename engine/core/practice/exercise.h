#pragma once

#include <array>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/review/theme.h"
#include "engine/core/text/exhibit.h"
#include "rules/record/sgf_tree.h"

namespace tobi::practice {

enum class Aim : std::uint8_t {
  kCapture,  // The chain at the target, as the capture reader judges it.
  kRescue,
  kKill,  // The group at the target, which stands behind a wall.
  kLive,
  kSolve,     // A problem from a file.
  kBestMove,  // A position from a game.
};

// Moves in turn, the pupil's first.
struct Line {
  std::vector<Vertex> moves;
  bool is_right = true;

  friend bool operator==(const Line&, const Line&) = default;
};

// A problem for a pupil.
struct Exercise {
  // The pupil is to move.
  Game position() const;
  // Turned or mirrored by one of the board's symmetries.
  Exercise transformed(int symmetry, bool swaps_colors) const;
  // The same however it is turned or coloured.
  std::string identity() const;

  int size = 0;
  std::array<PointSet, 2> stones{};  // By colour, before `last_move`.
  Color pupil = Color::kBlack;
  Aim aim = Aim::kCapture;
  Vertex target{};
  Vertex last_move{};  // The opponent's.
  std::optional<Theme> theme{};
  std::optional<int> skill{};  // Its grade, on the human network's scale.
  std::vector<Line> lines{};   // What is known of the answer beforehand.
  PointSet view{};             // If not empty, the part of the board that it is about.
  Counting counting = Counting::kTerritory;
  double komi = 0;
  std::string origin{};   // "Move 57 of your game of 2026-12-30".
  std::string comment{};  // A file's own words, which hold only as it stands.
};

// Starts from the stones on this board.
Exercise exercise_on(const GameBoard& board, Color pupil, Aim aim, Vertex target = {});

// "Black to play. Capture the marked stones."
std::string task_text(const Exercise& exercise);

// The part of the board that a problem needs.
BoardPart part_in_play(const Exercise& exercise);
// With its lines as variations.
SgfTree exercise_tree(const Exercise& exercise);

// The form of the built-in problems and of the practice store, which docs/practice.md describes.
nlohmann::ordered_json exercise_json(const Exercise& exercise);
// Throws std::invalid_argument with what it expects, and the JSON library's errors.
Exercise read_exercise(const nlohmann::ordered_json& json);

}  // namespace tobi::practice
