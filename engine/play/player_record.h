#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/play/saved_game.h"

namespace tobi {

// One player's finished games, and their standing on each board size.
struct PlayerRecord {
  struct Result {
    std::string file;  // The game's, without its folder and extension.
    int size;
    Terms terms;
    int outcome;
    bool had_help = false;
    std::optional<double> points_lost{};  // A move, on average.
  };

  bool has(const std::string& file) const;
  // A first game on a board size sets the terms. Later ones count if played on those terms. Games
  // with help do neither.
  void add(const std::string& file, const SavedGame& saved);

  std::map<int, Standing> standings;
  std::vector<Result> results;
};

std::string write_record(const PlayerRecord& record);
// Throws std::runtime_error with the cause.
PlayerRecord read_record(const std::string& bytes);

}  // namespace tobi
