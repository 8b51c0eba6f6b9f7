#include "engine/core/match/player_record.h"

#include <algorithm>
#include <cmath>

#include "ai/prediction.h"
#include "engine/core/text/json.h"
#include "engine/core/text/values.h"

namespace tobi {
namespace {

using Json = nlohmann::ordered_json;

constexpr StoredFormat kRecordFormat{"tobi-player", 1, "a player's record"};

int stored_integer(const Json& entry, const char* name, int least, int most) {
  return read_number(entry.at(name).dump(), least, most);
}

int read_board_size(const Json& entry) {
  return stored_integer(entry, "size", 1, kMaxBoardSize);
}

Terms read_terms(const Json& entry, int least_handicap) {
  return {
      read_rank(entry.at("rank").get<std::string>()),
      stored_integer(entry, "handicap", least_handicap, largest_handicap(read_board_size(entry)))};
}

Json entry_for(int size, const Terms& terms) {
  return {{"size", size}, {"rank", to_string(terms.rank)}, {"handicap", terms.handicap}};
}

PlayerRecord from_json(const Json& json) {
  PlayerRecord record;
  for (const Json& entry : json.at("standings").get_ref<const Json::array_t&>()) {
    record.standings[read_board_size(entry)] = {read_terms(entry, 0),
                                                stored_integer(entry, "streak", -99, 99)};
  }
  for (const Json& entry : json.at("games").get_ref<const Json::array_t&>()) {
    record.results.push_back({entry.at("file").get<std::string>(), read_board_size(entry),
                              read_terms(entry, -999), stored_integer(entry, "outcome", -1, 1),
                              entry.value("help", false)});
    if (entry.contains("points_lost")) {
      record.results.back().points_lost = read_number(entry["points_lost"].dump(), 0.0, 1e4);
    }
    if (entry.contains("lessons")) {
      record.results.back().lessons = read_lessons(entry["lessons"]);
    }
  }
  return record;
}

}  // namespace

bool PlayerRecord::has(const std::string& file) const {
  return std::any_of(results.begin(), results.end(),
                     [&](const Result& result) { return result.file == file; });
}

void PlayerRecord::add(const std::string& file, const SavedGame& saved) {
  const int size = saved.game.size();
  results.push_back({file, size, saved.terms, saved.outcome(), saved.had_help});
  if (saved.had_help || saved.terms.handicap < 0) {
    return;
  }
  Standing& standing = standings.try_emplace(size, Standing{saved.terms}).first->second;
  if (standing.terms == saved.terms) {
    standing = after_game(standing, saved.outcome(), saved.games_to_move, size);
  }
}

std::string PlayerRecord::standing_after(const SavedGame& saved) const {
  const auto standing = standings.find(saved.game.size());
  if (standing == standings.end()) {
    return "";
  }
  // A game that has just changed the terms was on the old ones.
  const auto led_here = [&](const Terms& terms) {
    const Standing before{saved.terms, saved.outcome() * (saved.games_to_move - 1)};
    return terms == saved.terms ||
           (standing->second.streak == 0 &&
            terms ==
                after_game(before, saved.outcome(), saved.games_to_move, saved.game.size()).terms);
  };
  return joined(saved.had_help || led_here(standing->second.terms)
                    ? ""
                    : "This game was not on the terms of your standing, so that stays as it is.",
                standing_text(standing->second));
}

void PlayerRecord::keep_lessons(const std::string& file, const Lessons& lessons) {
  if (const auto result = std::ranges::find(results, file, &Result::file);
      result != results.end()) {
    result->lessons = lessons;
  }
}

int PlayerRecord::practice_level() const {
  constexpr int kMargin = 4;
  int level = 0;
  for (const auto& [size, standing] : standings) {
    const int skill = standing.terms.rank.steps_above(Rank::weakest()) - standing.terms.handicap;
    level = std::max(level, std::min(skill, kFirstDanSkill) - kMargin);
  }
  return level;
}

std::string write_record(const PlayerRecord& record) {
  Json json = kRecordFormat.start(record.source);
  json.emplace("standings", Json::array());
  json.emplace("games", Json::array());
  Json& standings = json["standings"];
  for (const auto& [size, standing] : record.standings) {
    const auto old = std::find_if(standings.begin(), standings.end(),
                                  [wanted = size](Json& entry) { return entry["size"] == wanted; });
    Json& entry = old == standings.end() ? standings.emplace_back() : *old;
    entry.update(entry_for(size, standing.terms));
    entry["streak"] = standing.streak;
  }
  for (std::size_t number = 0; const PlayerRecord::Result& result : record.results) {
    Json& entry = json["games"][number++];
    entry.update(entry_for(result.size, result.terms));
    entry["outcome"] = result.outcome;
    entry["file"] = result.file;
    if (result.had_help) {
      entry["help"] = true;
    }
    if (result.points_lost) {
      entry["points_lost"] = *result.points_lost;
    }
    if (result.lessons && !entry.contains("lessons")) {
      entry["lessons"] = lessons_json(*result.lessons);
    }
  }
  return json.dump(1) + '\n';
}

PlayerRecord read_record(std::string bytes) {
  PlayerRecord record;
  std::string source =
      kRecordFormat.read(std::move(bytes), [&](const Json& json) { record = from_json(json); });
  record.source = std::move(source);
  return record;
}

std::optional<double> points_lost_a_move(const SavedGame& saved) {
  constexpr int kFewestStones = 5;
  constexpr int kMostStones = 500;  // The last ones, so that no file keeps the player waiting.
  double total = 0;
  int stones = 0;
  for (Game game = saved.game;
       std::ssize(game.moves()) > saved.given_moves.value_or(0) && stones < kMostStones;) {
    const Move move = game.moves().back();
    if (move.color != saved.color || move.vertex.is_pass()) {
      game.undo();
      continue;
    }
    const double after = -predict(game, opponent(move.color)).score_lead;
    game.undo();
    total += std::max(predict(game, move.color).score_lead - after, 0.0);
    ++stones;
  }
  // As it is stored, so that it looks the same before and after.
  return stones < kFewestStones ? std::nullopt
                                : std::optional(std::round(100 * total / stones) / 100);
}

}  // namespace tobi
