#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/core/match/saved_game.h"
#include "engine/core/review/habits.h"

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
    std::optional<Lessons> lessons{};     // Once the game has been reviewed.
  };

  bool has(const std::string& file) const;
  // A first game on a board size sets the terms. Later ones count if played on those terms. Games
  // with help do neither.
  void add(const std::string& file, const SavedGame& saved);
  // Says why a game has left the standing alone, if it has, and gives the next game's terms.
  std::string standing_after(const SavedGame& saved) const;
  // Adds the finished games that it lacks, given the names of all stored games, oldest first. A
  // copy counts once. Returns a name under which each identity is stored.
  using ReadGame = std::function<std::optional<SavedGame>(const std::string& name)>;
  std::map<std::string, std::string> take_up(const std::vector<std::string>& names,
                                             const ReadGame& read);

  void keep_lessons(const std::string& file, const Lessons& lessons);
  // Where practice starts. Problems feel harder than games, so it is a little below the standings.
  int practice_level() const;

  std::map<int, Standing> standings;
  std::vector<Result> results;
  std::string source;  // What it was read from. Fields that someone has added there are kept.
};

std::string write_record(const PlayerRecord& record);
// Throws std::runtime_error with the cause.
PlayerRecord read_record(std::string bytes);

// The mean drop in the player's lead over their own stones, as the network sees it with no search.
// Nothing if they played too few to tell.
std::optional<double> points_lost_a_move(const SavedGame& saved);

// "2026-12-30", if the name starts with a date as those that Tobi gives do. Otherwise "".
std::string date_in_name(const std::string& name);

}  // namespace tobi
