#include "engine/play/archive.h"

#include <algorithm>
#include <random>

#include "engine/play/points_lost.h"
#include "engine/system/save_file.h"
#include "rules/record/path_text.h"
#include "rules/record/sgf_file.h"

namespace tobi {
namespace {

namespace fs = std::filesystem;

// Safe on any file system, and different for different names even where case is ignored.
std::string file_name_for(std::string_view name) {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string result;
  for (const unsigned char byte : name) {
    if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '-') {
      result += static_cast<char>(byte);
    } else {
      result += {'%', kDigits[byte >> 4], kDigits[byte & 15]};
    }
  }
  return result;
}

}  // namespace

Archive::Archive(std::optional<fs::path> folder, std::string player, Warn warn)
    : folder_(std::move(folder)), player_(std::move(player)), warn_(std::move(warn)) {
  if (!folder_) {
    warn_(
        "There is no home folder, so games are not kept. XDG_DATA_HOME can name a place for them.");
  }
}

PlayerRecord Archive::updated_record() {
  PlayerRecord record;
  if (!folder_) {
    return record;
  }
  const fs::path file = record_file();
  try {
    const FileLock lock = lock_for(file, FileLock::Wait::kYes);
    if (fs::exists(fs::symlink_status(file))) {
      record = read_record(read_sgf_file(path_text(file)));
    }
    const std::size_t known = record.results.size();
    for (const fs::path& game : games_oldest_first()) {
      const std::string name = file_name_for(path_text(game.stem()));
      const std::optional<SavedGame> saved = record.has(name) ? std::nullopt : read_own_game(game);
      if (saved && !saved->result.empty()) {
        record.add(name, *saved);
        // Only for the game just played, or rebuilding a long record would take minutes.
        if (game == game_file_) {
          record.results.back().points_lost = points_lost_a_move(*saved);
        }
      }
    }
    if (record.results.size() > known) {
      create_private_folders(file.parent_path());
      save_file(file, write_record(record));
    }
  } catch (const std::runtime_error& error) {
    warn_once("Cannot use your record, " + path_text(file) + ": " + error.what() +
              ". It is left as it is, and your results go into it once that is mended.");
  }
  return record;
}

std::optional<double> Archive::points_lost_in(const std::string& recorded_file) {
  for (const fs::path& game : games_oldest_first()) {
    if (file_name_for(path_text(game.stem())) == recorded_file) {
      const std::optional<SavedGame> saved = read_own_game(game);
      return saved ? points_lost_a_move(*saved) : std::nullopt;
    }
  }
  return std::nullopt;
}

std::optional<SavedGame> Archive::resume() {
  std::vector<fs::path> files = games_oldest_first();
  for (; !files.empty(); files.pop_back()) {
    const auto unfinished = [&] {
      const std::optional<SavedGame> saved = read_own_game(files.back());
      return saved && saved->result.empty() ? saved : std::nullopt;
    };
    if (!unfinished()) {
      continue;
    }
    FileLock lock = lock_for(files.back(), FileLock::Wait::kNo);
    if (!lock.is_held()) {
      warn_once(path_text(files.back()) + " is being played in another terminal.");
    } else if (std::optional<SavedGame> saved = unfinished()) {  // Again, now that it is ours.
      game_file_ = files.back();
      game_lock_.emplace(std::move(lock));
      return saved;
    }
  }
  return std::nullopt;
}

bool Archive::save(const SavedGame& saved) {
  if (!folder_) {
    return false;
  }
  try {
    if (game_file_.empty()) {
      const fs::path file =
          *folder_ / "games" /
          (local_time("%Y-%m-%d-%H%M%S-") + std::to_string(std::random_device()()) + ".sgf");
      create_private_folders(file.parent_path());
      game_lock_.emplace(lock_for(file, FileLock::Wait::kYes));
      game_file_ = file;
    }
    save_file(game_file_, write_saved_game(saved));
    return true;
  } catch (const std::runtime_error& error) {
    warn_("Cannot save the game in " + path_text(*folder_) + ": " + error.what() +
          ". 'save FILE' writes it elsewhere.");
    return false;
  }
}

fs::path Archive::record_file() const {
  return *folder_ / "players" / (file_name_for(player_) + ".json");
}

// A file that is replaced whole cannot hold its own lock.
FileLock Archive::lock_for(const fs::path& file, FileLock::Wait wait) const {
  create_private_folders(*folder_ / "locks");
  return {*folder_ / "locks" / file.filename().concat(".lock"), wait};
}

std::vector<fs::path> Archive::games_oldest_first() const {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code ignored;
  for (const auto& entry :
       folder_ ? fs::directory_iterator(*folder_ / "games", ignored) : fs::directory_iterator()) {
    if (entry.path().extension() == ".sgf") {
      dated.emplace_back(entry.last_write_time(ignored), entry.path());
    }
  }
  std::sort(dated.begin(), dated.end());
  std::vector<fs::path> files(dated.size());
  std::transform(dated.begin(), dated.end(), files.begin(), [](auto& pair) { return pair.second; });
  return files;
}

std::optional<SavedGame> Archive::read_own_game(const fs::path& file) {
  try {
    SavedGame saved = read_saved_game(read_sgf_file(path_text(file)));
    return saved.player == player_ ? std::optional(std::move(saved)) : std::nullopt;
  } catch (const std::runtime_error& error) {
    warn_once("Cannot read " + path_text(file) + ": " + error.what() + ". It is left as it is.");
    return std::nullopt;
  }
}

void Archive::warn_once(const std::string& message) {
  if (std::find(warnings_.begin(), warnings_.end(), message) == warnings_.end()) {
    warn_(warnings_.emplace_back(message));
  }
}

}  // namespace tobi
