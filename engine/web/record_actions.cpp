#include <array>

#include "ai/benchmark.h"
#include "engine/core/match/backup.h"
#include "engine/core/match/player_record.h"
#include "engine/core/text/values.h"
#include "engine/web/page_engine.h"

namespace tobi {
namespace {

Json setting(Page& page, const PageRequest& request) {
  Settings checked;
  change_setting(checked, request.text("name"), request.text("value"));
  page.address_settings[request.text("name")] = request.text("value");
  return {};
}

Json describe(Page&, const PageRequest& request) {
  const SavedGame saved = read_saved_game(request.file);
  return {{"size", saved.game.size()},
          {"terms", terms_text(saved.terms)},
          {"result", result_text(saved)},
          {"color", to_string(saved.color)},
          {"moves", saved.game.moves().size()}};
}

Json measure_losses(Page&, const PageRequest& request) {
  const std::optional<double> lost = points_lost_a_move(read_saved_game(request.file));
  return lost ? Json(*lost) : Json();
}

void change_record(PlayerRecord& record, const Json& change) {
  if (change.contains("standings")) {
    for (const Json& terms : change["standings"]) {
      record.standings[terms.at("size")] = {
          {read_rank(terms.at("rank").get<std::string>()), terms.at("handicap")}};
    }
  }
  const auto result =
      std::ranges::find(record.results, change.value("game", ""), &PlayerRecord::Result::file);
  if (result != record.results.end() && change.contains("points_lost")) {
    result->points_lost = change["points_lost"].get<double>();
  }
  if (change.contains("lessons")) {
    record.keep_lessons(change.value("game", ""), read_lessons(change["lessons"]));
  }
}

Json standings_json(const PlayerRecord& record) {
  Json json;
  for (int size = kSmallestMatchSize; size <= kMaxBoardSize; ++size) {
    const bool is_set = record.standings.contains(size);
    const Standing standing = is_set ? record.standings.at(size) : Standing{};
    json.push_back({{"size", size},
                    {"is_set", is_set},
                    {"rank", to_string(standing.terms.rank)},
                    {"handicap", standing.terms.handicap},
                    {"text", standing_text(standing)},
                    {"largest_handicap", largest_handicap(size)}});
  }
  return json;
}

void add_results(const PlayerRecord& record, const std::map<std::string, std::string>& stored_as,
                 Json& json) {
  constexpr std::size_t kGamesForHabits = 20;
  std::vector<Lessons> lessons;
  json["results"] = Json::array();
  for (const PlayerRecord::Result& result : record.results) {
    const auto name = stored_as.find(result.file);
    json["results"].push_back(
        {{"game", result.file},
         {"name", name == stored_as.end() ? Json() : Json(name->second)},
         {"date", date_in_name(result.file)},
         {"size", result.size},
         {"rank", to_string(result.terms.rank)},
         {"skill", result.terms.rank.steps_above(Rank::weakest())},
         {"outcome", result.outcome},
         {"points_lost", result.points_lost ? Json(*result.points_lost) : Json()},
         {"is_reviewed", result.lessons.has_value()}});
    if (result.lessons) {
      lessons.push_back(*result.lessons);
    }
  }
  lessons.erase(lessons.begin(),
                lessons.end() - static_cast<int>(std::min(lessons.size(), kGamesForHabits)));
  const std::vector<Habit> habits = habits_in(lessons);
  json["habits"] = habits_json(lessons);
  for (std::size_t i = 0; i < habits.size(); ++i) {
    json["habits"][i]["topic"] = capitalised(words_for(habits[i].theme).topic);
  }
  json["advice"] = habits.empty() ? "" : habit_advice(habits);
}

// In place of a damaged record, one is made from the games.
Json player_record(Page&, const PageRequest& request) {
  Json json{
      {"damaged_games", Json::object()}, {"ranks", rank_names(" ")}, {"rules", rules_names(" ")}};
  PlayerRecord record;
  try {
    record = request.file.empty() ? record : read_record(request.file);
  } catch (const std::runtime_error& error) {
    json["damage"] = error.what();
  }
  const std::string before = write_record(record);
  const auto games = request.fields.at("games").get<std::map<std::string, std::string>>();
  std::vector<std::string> names;
  std::ranges::transform(games, std::back_inserter(names),
                         [](const auto& game) { return game.first; });
  const auto stored_as =
      record.take_up(names, [&](const std::string& name) -> std::optional<SavedGame> {
        try {
          return read_saved_game(games.at(name));
        } catch (const std::runtime_error& error) {
          json["damaged_games"][name] = error.what();
          return std::nullopt;
        }
      });
  const Json& change = request.fields.at("change");
  change_record(record, change);
  if (const std::string after = write_record(record); after != before && !json.contains("damage")) {
    json["updated"] = after;
  }
  if (change.contains("after")) {
    json["news"] = record.standing_after(read_saved_game(change["after"]));
  }
  json["standings"] = standings_json(record);
  json["practice_level"] = record.practice_level();
  add_results(record, stored_as, json);
  return json;
}

Json export_files(Page&, const PageRequest& request) {
  return write_backup(request.fields.at("files"));
}

Json import_files(Page&, const PageRequest& request) {
  const Restored restored = restore_backup(request.fields.at("files"), request.file, "player");
  return {{"changed", restored.changed}, {"text", restored.text}};
}

Json network_speed(Page&, const PageRequest& request) {
  return measure_network(request.fields.at("size"), request.fields.at("seconds"))
      .positions_per_second;
}

}  // namespace

std::span<const PageAction> record_actions() {
  static constexpr auto kActions = std::to_array<PageAction>({
      {"setting", setting},
      {"describe", describe},
      {"measure_losses", measure_losses},
      {"record", player_record},
      {"export", export_files},
      {"import", import_files},
      {"network_speed", network_speed},
  });
  return kActions;
}

}  // namespace tobi
