#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <vector>

#include "rules/board/vertex.h"

namespace tobi {

// An even or handicap game in which the colours alternate.
struct Record {
  int size = 0;
  std::vector<Move> set_up;
  std::vector<Move> moves;
  std::array<bool, 2> is_strong{};  // By colour: whether to learn from this player's moves.
  // Black's lead on the board, before komi, if the game was counted.
  std::optional<double> black_lead;
};

struct Records {
  std::vector<Record> training;
  std::vector<Record> held_out;  // From files with "test" in their name.
  int unreadable = 0;
};

// Reads every .sgf file below the folder, and keeps the games that have a strong player.
Records read_records(const std::filesystem::path& folder);

}  // namespace tobi
