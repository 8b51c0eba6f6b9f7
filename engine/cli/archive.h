#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "engine/core/match/player_record.h"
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
  // It also works out the points lost in the chosen games, where that has not been done.
  using Results = std::vector<PlayerRecord::Result*>;
  using Choose = std::function<Results(PlayerRecord&)>;
  PlayerRecord updated_record(const Choose& needing_points_lost = {});

  // The unfinished game that was played last, unless another program has it open. `save` then
  // writes to its file.
  std::optional<SavedGame> resume(const PlayerRecord& record);

  // Returns whether it succeeded. The first call makes a new file, and gives the game its identity.
  bool save(SavedGame& saved);
  // Empty before the game is saved.
  const std::filesystem::path& game_file() const { return game_file_; }

 private:
  // Returns whether the record has changed.
  bool take_up_games(PlayerRecord& record, const Choose& needing_points_lost);
  // Someone may have the game's file open in an editor while it is played.
  void take_up_edits(SavedGame& saved);
  std::filesystem::path record_file() const;
  FileLock lock_for(const std::filesystem::path& file, FileLock::Wait wait) const;
  std::optional<SavedGame> read_own_game(const std::filesystem::path& file);
  void warn_once(const std::string& message);

  std::optional<std::filesystem::path> folder_;
  std::string player_;
  Warn warn_;
  std::vector<std::string> warnings_;
  std::filesystem::path game_file_;
  std::string written_;
  std::optional<FileLock> game_lock_;
};

// The game that `tobi play` wrote last in its data folder, whoever played it. Throws
// std::runtime_error if there is none.
std::filesystem::path last_saved_game(const std::optional<std::filesystem::path>& data_folder);

}  // namespace tobi
