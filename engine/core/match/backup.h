#pragma once

#include <map>
#include <string>

namespace tobi {

// All that is kept for one player, by name: "games/NAME", "player" for the record, "practice" for
// the notebook, and "page/NAME" for what only the page uses.
using PlayerFiles = std::map<std::string, std::string>;

inline constexpr std::size_t kLargestBackup = std::size_t{256} << 20;

// One file that the page and the terminal both read.
std::string write_backup(const PlayerFiles& files);

struct Restored {
  PlayerFiles changed;  // What has to be written.
  std::string text;     // Sentences on what was new.
};
// Adds a backup to `own`, of which nothing is lost. Its games become `player`'s. Throws
// std::runtime_error with the cause.
Restored restore_backup(const PlayerFiles& own, std::string bytes, const std::string& player);

}  // namespace tobi
