#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "engine/core/match/backup.h"
#include "engine/core/match/player_record.h"
#include "engine/core/practice/notebook.h"
#include "engine/core/review/review.h"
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

  // A finished game by its identity, once the record has been updated. Nothing if its file is gone,
  // or it has no moves.
  std::optional<ReviewedGame> game_to_review(const std::string& identity);
  // Returns them.
  Lessons keep_lessons(const std::string& identity, const ReviewedGame& game, const Review& review);

  // Returns the notebook with this change. One that cannot be saved is kept, and made again with
  // the next, so it must own all that it uses.
  using NotebookChange = std::function<void(practice::Notebook&)>;
  practice::Notebook changed_notebook(NotebookChange change);

  // These two need a folder, and throw std::runtime_error. The second returns what was new.
  PlayerFiles files();
  std::string restore(std::string backup);

  // The unfinished game that was played last, unless another program has it open. `save` then
  // writes to its file.
  std::optional<SavedGame> resume(const PlayerRecord& record);

  // Returns whether it succeeded. The first call makes a new file, and gives the game its identity.
  bool save(SavedGame& saved);
  // Empty before the game is saved.
  const std::filesystem::path& game_file() const { return game_file_; }

 private:
  // A file of the player's that is read, changed and saved under its lock.
  struct Update {
    std::string name;                       // As in PlayerFiles.
    std::string noun;                       // "your record".
    std::string meanwhile;                  // What trouble with it means for the player.
    std::function<void(std::string)> read;  // Unless it is missing. Throws std::runtime_error.
    std::function<std::optional<std::string>()> change;  // The new content, if it differs.
  };
  // Returns whether the file now holds the change.
  bool update(const Update& steps);
  // `change` returns whether it has changed anything.
  PlayerRecord changed_record(const std::function<bool(PlayerRecord&)>& change);
  // Returns whether the record has changed.
  bool take_up_games(PlayerRecord& record, const Choose& needing_points_lost);
  // Someone may have the game's file open in an editor while it is played.
  void take_up_edits(SavedGame& saved);
  std::filesystem::path place_of(const std::string& backup_name) const;
  std::filesystem::path lock_folder() const;
  FileLock lock_for(const std::filesystem::path& file, FileLock::Wait wait) const;
  std::optional<SavedGame> read_own_game(const std::filesystem::path& file);
  void warn_once(const std::string& message);

  std::optional<std::filesystem::path> folder_;
  std::string player_;
  Warn warn_;
  std::vector<std::string> warnings_;
  std::map<std::string, std::filesystem::path> finished_games_;  // By identity.
  std::vector<NotebookChange> unsaved_changes_;
  std::filesystem::path game_file_;
  std::string written_;
  std::optional<FileLock> game_lock_;
};

// The game that `tobi play` wrote last in its data folder, whoever played it. Throws
// std::runtime_error if there is none.
std::filesystem::path last_saved_game(const std::optional<std::filesystem::path>& data_folder);

}  // namespace tobi
