#include "engine/core/match/player_record.h"

#include <algorithm>
#include <cmath>

#include "ai/prediction.h"
#include "engine/core/text/json.h"
#include "engine/core/text/values.h"
#include "rules/record/encoding.h"

namespace tobi {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kFormat = "tobi-player";
constexpr int kRecordVersion = 1;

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
  if (json.at("format") != kFormat) {
    throw std::runtime_error("it is not a player's record");
  }
  if (json.at("version") != kRecordVersion) {
    throw std::runtime_error("it has a format version that this Tobi does not read");
  }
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

std::string write_record(const PlayerRecord& record) {
  Json json{{"format", kFormat},
            {"version", kRecordVersion},
            {"standings", Json::array()},
            {"games", Json::array()}};
  if (!record.source.empty()) {
    json = Json::parse(record.source);
  }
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
      entry["points_lost"] = std::round(*result.points_lost * 100) / 100;
    }
  }
  return json.dump(1) + '\n';
}

PlayerRecord read_record(std::string bytes) {
  bytes = to_ascii_compatible(std::move(bytes));
  if (JsonExtent(bytes).nesting > kDeepestJsonNesting) {
    throw std::runtime_error("it is nested more than " + std::to_string(kDeepestJsonNesting) +
                             " deep");
  }
  try {
    PlayerRecord record = from_json(Json::parse(bytes));
    record.source = std::move(bytes);
    return record;
  } catch (const Json::parse_error& error) {
    throw std::runtime_error("it stops being JSON at byte " + std::to_string(error.byte));
  } catch (const Json::exception&) {
    throw std::runtime_error("a field is missing, or of the wrong type");
  } catch (const std::invalid_argument& expected) {
    throw std::runtime_error(std::string("a value is not ") + expected.what());
  }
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
