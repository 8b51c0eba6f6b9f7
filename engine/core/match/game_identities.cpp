#include <algorithm>
#include <set>

#include "engine/core/match/player_record.h"

namespace tobi {
namespace {

// Two games of one day may well be alike up to here, if they are given up so soon.
constexpr std::size_t kMostMovesAlikeByChance = 10;

bool is_named_by_tobi(const std::string& name) {
  return !date_in_name(name).empty() &&
         name.find_first_not_of("0123456789-") == std::string::npos &&
         std::ranges::count(name, '-') == 4;
}

std::string all_that_was_played(SavedGame saved) {
  saved.source.reset();
  saved.id.clear();
  return write_saved_game(saved);
}

// Tells which of a folder's games a record already has, under whatever name.
//
// A saved game carries its identity. One from 0.22.0 does not: it goes by its file's name, and its
// copies are known by their moves.
class GameIdentities {
 public:
  using Read = PlayerRecord::ReadGame;

  // `names` are those of all the files.
  GameIdentities(const PlayerRecord& record, std::set<std::string> names, Read read);

  // The identity of a finished game whose name the record lacks.
  std::string identify(const std::string& name, const SavedGame& saved);

 private:
  std::string identify_by_moves(const std::string& name, const SavedGame& saved);
  void read_recorded_games(const std::string& date);

  const PlayerRecord& record_;
  std::set<std::string> names_;
  Read read_;
  std::set<std::string> unread_;                 // Recorded games that have their own file.
  std::map<std::string, std::string> by_moves_;  // Identities, by all that was played.
};

GameIdentities::GameIdentities(const PlayerRecord& record, std::set<std::string> names, Read read)
    : record_(record), names_(std::move(names)), read_(std::move(read)) {
  for (const PlayerRecord::Result& result : record.results) {
    if (names_.contains(result.file)) {
      unread_.insert(result.file);
    }
  }
}

std::string GameIdentities::identify(const std::string& name, const SavedGame& saved) {
  return saved.id.empty() ? identify_by_moves(name, saved) : saved.id;
}

std::string GameIdentities::identify_by_moves(const std::string& name, const SavedGame& saved) {
  read_recorded_games(saved.date);
  const auto [twin, is_new] = by_moves_.emplace(all_that_was_played(saved), name);
  if (!is_new) {
    const bool is_by_chance = saved.game.moves().size() <= kMostMovesAlikeByChance &&
                              is_named_by_tobi(name) && is_named_by_tobi(twin->second);
    return is_by_chance ? name : twin->second;
  }
  if (is_named_by_tobi(name)) {
    return name;
  }
  // If it was renamed, the record has a game like it whose file is gone.
  for (const PlayerRecord::Result& result : record_.results) {
    const bool is_alike =
        result.size == saved.game.size() && result.terms == saved.terms &&
        result.outcome == saved.outcome() && result.had_help == saved.had_help &&
        (date_in_name(result.file) == saved.date || !is_named_by_tobi(result.file));
    if (is_alike && names_.insert(result.file).second) {
      return twin->second = result.file;
    }
  }
  return name;
}

// Only those that may be of this day, since there may be thousands.
void GameIdentities::read_recorded_games(const std::string& date) {
  std::erase_if(unread_, [&](const std::string& name) {
    if (!name.starts_with(date) && is_named_by_tobi(name)) {
      return false;
    }
    if (const std::optional<SavedGame> saved = read_(name)) {
      by_moves_.emplace(all_that_was_played(*saved), name);
    }
    return true;
  });
}

}  // namespace

std::map<std::string, std::string> PlayerRecord::take_up(const std::vector<std::string>& names,
                                                         const ReadGame& read) {
  GameIdentities identities(*this, {names.begin(), names.end()}, read);
  std::set<std::string> recorded;
  for (const Result& result : results) {
    recorded.insert(result.file);
  }
  std::map<std::string, std::string> files;
  for (const std::string& name : names) {
    const std::optional<SavedGame> saved = recorded.contains(name) ? std::nullopt : read(name);
    const bool is_finished = saved && !saved->result.empty();
    const std::string id = is_finished ? identities.identify(name, *saved) : name;
    files.emplace(id, name);
    if (is_finished && recorded.insert(id).second) {
      add(id, *saved);
    }
  }
  return files;
}

std::string date_in_name(const std::string& name) {
  std::string date = name.substr(0, 10);
  const bool is_date = date.size() == 10 && date[4] == '-' && date[7] == '-' &&
                       date.find_first_not_of("0123456789-") == std::string::npos;
  return is_date ? date : "";
}

}  // namespace tobi
