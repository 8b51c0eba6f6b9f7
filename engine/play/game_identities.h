#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "engine/play/player_record.h"

namespace tobi {

// Tells which of a folder's games a record already has, under whatever name.
//
// A saved game carries its identity. One from 0.22.0 does not: it goes by its file's name, and its
// copies are known by their moves.
class GameIdentities {
 public:
  using Read = std::function<std::optional<SavedGame>(const std::string& name)>;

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

// "2026-12-30", if the name starts with a date as those that Tobi gives do. Otherwise "".
std::string date_in_name(const std::string& name);

}  // namespace tobi
