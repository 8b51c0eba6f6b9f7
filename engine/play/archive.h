#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "engine/play/player_record.h"
#include "engine/system/system.h"

namespace tobi {

// One player's games and record in the data folder. Several programs may use it at once.
//
// Trouble with a file never ends a game: it goes to `warn`, and the file stays as it is.
class Archive {
 public:
  using Warn = std::function<void(const std::string&)>;

  // Without a folder, nothing is kept.
  Archive(std::optional<std::filesystem::path> folder, std::string player, Warn warn);

  // Adds to the record any finished game that it lacks, so a crash between the two loses nothing.
  PlayerRecord updated_record();
  // For a result that lacks the figure, if its game is still there.
  std::optional<double> points_lost_in(const std::string& recorded_file);

  // The unfinished game that was played last, unless another program has it open. `save` then
  // writes to its file.
  std::optional<SavedGame> resume();

  // Returns whether it succeeded. The first call makes a new file.
  bool save(const SavedGame& saved);
  // Empty before the game is saved.
  const std::filesystem::path& game_file() const { return game_file_; }

 private:
  std::filesystem::path record_file() const;
  FileLock lock_for(const std::filesystem::path& file, FileLock::Wait wait) const;
  std::vector<std::filesystem::path> games_oldest_first() const;
  std::optional<SavedGame> read_own_game(const std::filesystem::path& file);
  void warn_once(const std::string& message);

  std::optional<std::filesystem::path> folder_;
  std::string player_;
  Warn warn_;
  std::vector<std::string> warnings_;
  std::filesystem::path game_file_;
  std::optional<FileLock> game_lock_;
};

}  // namespace tobi
