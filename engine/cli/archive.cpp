#include "engine/cli/archive.h"

#include <algorithm>
#include <random>
#include <stdexcept>
#include <utility>

#include "ai/threads.h"
#include "engine/core/text/text.h"
#include "engine/system/files.h"
#include "rules/record/path_text.h"
#include "rules/record/sgf_file.h"
#include "rules/record/sgf_reader.h"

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

std::string name_of(const fs::path& game) {
  return file_name_for(path_text(game.stem()));
}

std::vector<fs::path> games_oldest_first(const std::optional<fs::path>& folder) {
  std::vector<std::pair<fs::file_time_type, fs::path>> dated;
  std::error_code ignored;
  for (const auto& entry :
       folder ? fs::directory_iterator(*folder / "games", ignored) : fs::directory_iterator()) {
    if (entry.path().extension() == ".sgf") {
      dated.emplace_back(entry.last_write_time(ignored), entry.path());
    }
  }
  std::sort(dated.begin(), dated.end());
  std::vector<fs::path> files(dated.size());
  std::transform(dated.begin(), dated.end(), files.begin(), [](auto& pair) { return pair.second; });
  return files;
}

}  // namespace

Archive::Archive(std::optional<fs::path> folder, std::string player, Warn warn)
    : folder_(std::move(folder)), player_(std::move(player)), warn_(std::move(warn)) {
  if (!folder_) {
    warn_(
        "There is no home folder, so games are not kept. XDG_DATA_HOME can name a place for them.");
  }
}

bool Archive::update(const Update& steps) {
  if (!folder_) {
    steps.change();
    return false;
  }
  const fs::path file = place_of(steps.name);
  std::optional<FileLock> lock;
  std::string trouble;
  try {
    lock.emplace(lock_for(file, FileLock::Wait::kYes));
    remove_abandoned_drafts(*folder_ / "games");
    remove_abandoned_drafts(file.parent_path());
  } catch (const std::runtime_error& error) {
    trouble = error.what();  // A folder that cannot be written may still be read.
  }
  try {
    if (fs::exists(fs::symlink_status(file))) {
      steps.read(read_sgf_file(path_text(file)));
    }
  } catch (const std::runtime_error& error) {
    warn_once("Cannot use " + steps.noun + ", " + path_text(file) + ": " + error.what() +
              ". It is left as it is, and " + steps.meanwhile + '.');
    steps.change();
    return false;
  }
  const std::optional<std::string> content = steps.change();
  try {
    if (content && lock) {
      create_private_folders(file.parent_path());
      save_file(file, *content);
    }
  } catch (const std::runtime_error& error) {
    trouble = error.what();
  }
  if (content && !trouble.empty()) {
    warn_once("Cannot update " + steps.noun + ", " + path_text(file) + ": " + trouble + ". " +
              capitalised(steps.meanwhile) + '.');
  }
  return !content || trouble.empty();
}

PlayerRecord Archive::updated_record(const Choose& needing_points_lost) {
  return changed_record(
      [&](PlayerRecord& record) { return take_up_games(record, needing_points_lost); });
}

PlayerRecord Archive::changed_record(const std::function<bool(PlayerRecord&)>& change) {
  PlayerRecord record;
  update({"player", "your record", "your results go into it once that is mended",
          [&](std::string text) { record = read_record(std::move(text)); },
          [&] { return change(record) ? std::optional(write_record(record)) : std::nullopt; }});
  return record;
}

std::optional<ReviewedGame> Archive::game_to_review(const std::string& identity) {
  const auto file = finished_games_.find(identity);
  const std::optional<SavedGame> saved =
      file == finished_games_.end() ? std::nullopt : read_own_game(file->second);
  try {
    return saved ? std::optional(ReviewedGame(parse_sgf(write_saved_game(*saved)), {}))
                 : std::nullopt;
  } catch (const SgfError&) {
    return std::nullopt;  // It has no moves, or too many.
  }
}

Lessons Archive::keep_lessons(const std::string& identity, const ReviewedGame& game,
                              const Review& review) {
  Lessons lessons = lessons_of(game, review, review.pupils.front());
  changed_record([&](PlayerRecord& record) {
    record.keep_lessons(identity, lessons);
    return record.has(identity);
  });
  return lessons;
}

practice::Notebook Archive::changed_notebook(NotebookChange change) {
  unsaved_changes_.push_back(std::move(change));
  practice::Notebook notebook;
  const auto changed = [&] {
    const std::string before = write_notebook(notebook);
    for (const auto& unsaved : unsaved_changes_) {
      unsaved(notebook);
    }
    const std::string after = write_notebook(notebook);
    return after != before ? std::optional(after) : std::nullopt;
  };
  if (update({"practice", "your practice store",
              "today's results are not kept until that is mended",
              [&](std::string text) { notebook = practice::read_notebook(std::move(text)); },
              changed})) {
    unsaved_changes_.clear();
  }
  return notebook;
}

bool Archive::take_up_games(PlayerRecord& record, const Choose& needing_points_lost) {
  std::vector<std::string> names;
  std::map<std::string, fs::path> files;
  for (const fs::path& game : games_oldest_first(folder_)) {
    files[names.emplace_back(name_of(game))] = game;
  }
  const auto read = [&](const std::string& name) { return read_own_game(files[name]); };
  const std::size_t known = record.results.size();
  const std::map<std::string, std::string> stored_as = record.take_up(names, read);
  for (const auto& [identity, name] : stored_as) {
    finished_games_[identity] = files[name];
  }
  std::atomic<bool> has_changed = record.results.size() > known;
  // Only where it is asked for, or rebuilding a long record would take minutes.
  const Results chosen = needing_points_lost ? needing_points_lost(record) : Results();
  std::mutex reading;
  run_tasks(chosen.size(), available_cores(), [&](std::size_t number) {
    PlayerRecord::Result& result = *chosen[number];
    if (const auto name = stored_as.find(result.file);
        !result.points_lost && name != stored_as.end()) {
      std::unique_lock lock(reading);
      const std::optional<SavedGame> saved = read(name->second);
      lock.unlock();
      result.points_lost = saved ? points_lost_a_move(*saved) : std::nullopt;
      if (result.points_lost) {
        has_changed = true;
      }
    }
  });
  return has_changed;
}

std::optional<SavedGame> Archive::resume(const PlayerRecord& record) {
  std::vector<fs::path> files = games_oldest_first(folder_);
  for (; !files.empty(); files.pop_back()) {
    const auto unfinished = [&] {
      const std::optional<SavedGame> saved = read_own_game(files.back());
      // A copy that was made during a game is not to be finished again.
      return saved && saved->result.empty() && !record.has(saved->id) ? saved : std::nullopt;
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
      written_ = read_sgf_file(path_text(game_file_));
      return saved;
    }
  }
  return std::nullopt;
}

bool Archive::save(SavedGame& saved) {
  if (!folder_) {
    return false;
  }
  try {
    take_up_edits(saved);
    if (game_file_.empty()) {
      create_private_folders(*folder_ / "games");
      // Whoever makes the lock's file has the name.
      const fs::path claim = create_numbered_file(lock_folder() / local_time("%Y-%m-%d-%H%M%S-"),
                                                  ".sgf.lock", std::random_device()());
      const fs::path file = *folder_ / "games" / claim.stem();
      game_lock_.emplace(lock_for(file, FileLock::Wait::kYes));
      game_file_ = file;
    }
    saved.id = saved.id.empty() ? name_of(game_file_) : saved.id;
    std::string text = write_saved_game(saved);
    save_file(game_file_, text);
    written_ = std::move(text);
    return true;
  } catch (const std::runtime_error& error) {
    warn_("Cannot save the game in " + path_text(*folder_) + ": " + error.what() +
          ". 'save FILE' writes it elsewhere.");
    return false;
  }
}

void Archive::take_up_edits(SavedGame& saved) {
  if (game_file_.empty() || !fs::exists(game_file_)) {
    return;
  }
  try {
    if (const std::string text = read_sgf_file(path_text(game_file_)); text != written_) {
      const SavedGame edited = read_saved_game(text);
      if (edited.game.set_up_stones() != saved.game.set_up_stones()) {
        throw std::runtime_error("its set-up stones have been changed");
      }
      saved.source = std::make_shared<SavedGame::Source>(
          SavedGame::Source{edited.source->tree, edited.source->surroundings, false});
    }
  } catch (const std::runtime_error& error) {
    warn_(path_text(std::exchange(game_file_, {})) + " is left as it is, since " + error.what() +
          ". The game goes on in a new file.");
  }
}

fs::path Archive::place_of(const std::string& backup_name) const {
  const std::string player = file_name_for(player_);
  const std::string rest = backup_name.substr(backup_name.find('/') + 1);
  return backup_name.starts_with("games/") ? *folder_ / "games" / (rest + ".sgf")
         : backup_name.starts_with("page/")
             ? *folder_ / "page" / player / (rest + ".json")
             : *folder_ / (rest == "player" ? "players" : rest) / (player + ".json");
}

PlayerFiles Archive::files() {
  PlayerFiles files;
  const auto add = [&](const std::string& name, const fs::path& file) {
    try {
      files[name] = read_sgf_file(path_text(file));
    } catch (const std::runtime_error& error) {
      throw std::runtime_error(path_text(file) + ": " + error.what());
    }
  };
  for (const fs::path& game : games_oldest_first(folder_)) {
    if (const std::optional<SavedGame> saved = read_own_game(game)) {
      // This is UTF-8, whatever an editor has made of the file.
      files["games/" + name_of(game)] = write_saved_game(*saved);
    }
  }
  for (const std::string name : {"player", "practice"}) {
    if (fs::exists(place_of(name))) {
      add(name, place_of(name));
    }
  }
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(place_of("page/any").parent_path(), ignored)) {
    if (entry.path().extension() == ".json") {
      add("page/" + name_of(entry.path()), entry.path());
    }
  }
  return files;
}

std::string Archive::restore(std::string backup) {
  const FileLock lock = lock_for(place_of("player"), FileLock::Wait::kYes);
  PlayerFiles own = files();
  // The names of other players' games are taken too.
  for (const fs::path& game : games_oldest_first(folder_)) {
    own.emplace("games/" + name_of(game), "");
  }
  const Restored restored = restore_backup(own, std::move(backup), player_);
  // The record comes before the games, which it would else take up a second time.
  std::for_each(restored.changed.rbegin(), restored.changed.rend(), [&](const auto& entry) {
    const fs::path file = place_of(entry.first);
    create_private_folders(file.parent_path());
    save_file(file, entry.second);
  });
  return restored.text;
}

fs::path Archive::lock_folder() const {
  create_private_folders(*folder_ / "locks");
  return *folder_ / "locks";
}

// A file that is replaced whole cannot hold its own lock.
FileLock Archive::lock_for(const fs::path& file, FileLock::Wait wait) const {
  return {lock_folder() / file.filename().concat(".lock"), wait};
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

std::filesystem::path last_saved_game(const std::optional<std::filesystem::path>& data_folder) {
  if (!data_folder) {
    throw std::runtime_error("there is no home folder, so no game has been kept");
  }
  const std::vector<fs::path> games = games_oldest_first(data_folder);
  if (games.empty()) {
    throw std::runtime_error("'tobi play' has saved no game in " +
                             path_text(*data_folder / "games"));
  }
  return games.back();
}

}  // namespace tobi
