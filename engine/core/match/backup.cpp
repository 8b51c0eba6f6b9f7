#include "engine/core/match/backup.h"

#include <algorithm>
#include <set>

#include "engine/core/match/player_record.h"
#include "engine/core/practice/notebook.h"
#include "engine/core/text/json.h"
#include "engine/core/text/text.h"
#include "rules/record/sgf_values.h"

namespace tobi {
namespace {

constexpr StoredFormat kBackupFormat{"tobi-backup", 1, "a backup of Tobi's"};

// It is safe as a file's name on any system.
bool is_backup_name(std::string_view name) {
  constexpr std::size_t kLongest = 240;
  const std::string_view rest = name.substr(name.find('/') + 1);
  return name == "player" || name == "practice" ||
         ((name.starts_with("games/") || name.starts_with("page/")) && !rest.empty() &&
          rest.size() <= kLongest &&
          rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-%") ==
              std::string_view::npos);
}

// A game that cannot be read is restored as it is, to be reported where it lies.
std::string as_game_of(const std::string& player, const std::string& text) {
  try {
    SavedGame saved = read_saved_game(text);
    if (saved.player == player) {
      return text;
    }
    auto source = std::make_shared<SavedGame::Source>(*saved.source);
    source->tree.nodes.front().set('P' + color_letter(saved.color), {player});
    saved.source = std::move(source);
    return write_saved_game(saved);
  } catch (const std::runtime_error&) {
    return text;
  }
}

// Each standing comes from the record that has more games on its board.
std::string merged_records(const std::string& own_text, const std::string& other_text) {
  PlayerRecord own = read_record(own_text);
  const PlayerRecord other = read_record(other_text);
  for (const auto& [size, standing] : other.standings) {
    const auto games = [wanted = size](const PlayerRecord& record) {
      return std::ranges::count(record.results, wanted, &PlayerRecord::Result::size);
    };
    if (!own.standings.contains(size) || games(other) > games(own)) {
      own.standings[size] = standing;
    }
  }
  std::ranges::copy_if(other.results, std::back_inserter(own.results),
                       [&](const PlayerRecord::Result& result) { return !own.has(result.file); });
  return write_record(own);
}

std::string merged_notebooks(const std::string& own_text, const std::string& other_text) {
  practice::Notebook own = practice::read_notebook(own_text);
  own.merge(practice::read_notebook(other_text));
  return write_notebook(own);
}

std::string merged(const PlayerFiles& own, const std::string& name, const std::string& text) {
  const bool is_record = name == "player";
  const auto merge = is_record ? merged_records : merged_notebooks;
  const std::string noun = is_record ? "record" : "practice store";
  try {
    merge(text, text);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("its " + noun + " cannot be read: " + error.what());
  }
  try {
    return own.contains(name) ? merge(own.at(name), text) : text;
  } catch (const std::runtime_error& error) {
    throw std::runtime_error("your own " + noun + " cannot be read: " + error.what());
  }
}

}  // namespace

std::string write_backup(const PlayerFiles& files) {
  nlohmann::ordered_json json = kBackupFormat.start("");
  json["files"] = files;
  return json.dump(1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

Restored restore_backup(const PlayerFiles& own, std::string bytes, const std::string& player) {
  PlayerFiles files;
  kBackupFormat.read(std::move(bytes),
                     [&](const nlohmann::ordered_json& json) { json.at("files").get_to(files); });
  std::set<std::string_view> own_texts;
  for (const auto& [name, text] : own) {
    own_texts.insert(text);
  }
  Restored restored;
  int games = 0;
  for (const auto& [name, given] : files) {
    if (!is_backup_name(name)) {
      throw std::runtime_error("it holds an entry with the bad name " + quote(name));
    }
    const bool is_game = name.starts_with("games/");
    const bool is_single = !is_game && !name.starts_with("page/");
    const std::string text = is_game     ? as_game_of(player, given)
                             : is_single ? merged(own, name, given)
                                         : given;
    if (own_texts.contains(text) && (is_game || own.contains(name))) {
      continue;
    }
    // Both versions of a game or a study are kept.
    std::string place = name;
    for (int copy = 2; !is_single && (own.contains(place) || restored.changed.contains(place) ||
                                      (place != name && files.contains(place)));
         ++copy) {
      place = name + '-' + std::to_string(copy);
    }
    restored.changed[place] = text;
    games += is_game ? 1 : 0;
  }
  restored.text = restored.changed.empty()
                      ? "The backup holds nothing new."
                      : "The backup is taken in, with " + counted(games, "new game") +
                            ". Nothing of yours was replaced.";
  return restored;
}

}  // namespace tobi
