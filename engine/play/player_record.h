#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/play/saved_game.h"

namespace tobi {

// One player's finished games, and their standing on each board size.
struct PlayerRecord {
  struct Result {
    std::string file;  // The game's identity: the name that its file got first.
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
  std::string source;  // What it was read from. Fields that someone has added there are kept.
};

std::string write_record(const PlayerRecord& record);
// Throws std::runtime_error with the cause.
PlayerRecord read_record(std::string bytes);

}  // namespace tobi
