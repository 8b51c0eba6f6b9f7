#include <array>

#include "engine/core/match/player_record.h"
#include "engine/core/score/score_sheet.h"
#include "engine/core/text/values.h"
#include "engine/web/page_engine.h"

namespace tobi {
namespace {

Json summary_json(const SavedGame& saved) {
  return {{"size", saved.game.size()},
          {"terms", terms_text(saved.terms)},
          {"result", result_text(saved)}};
}

Json count_json(const Game& game, const FinalCount& count) {
  Json json{{"lead", lead_text(count.black_lead())},
            {"is_finished", count.is_finished()},
            {"every_stone_alive", game.rules().every_stone_alive},
            {"dead", points_json(count.with_status(PointStatus::kDead))}};
  for (const Color color : kColors) {
    const SideSheet side = side_sheet(game, count, color);
    json[to_string(color)] = {{"points", points_json(to_vertices(count.territory[index(color)]))},
                              {"before_rows", side.before_rows},
                              {"territory", side.territory},
                              {"stones", side.stones},
                              {"after_rows", side.after_rows},
                              {"total", side.total}};
  }
  return json;
}

Json state_json(Match& match, const Match::Sentences& said = {}) {
  constexpr std::array kPhases{"player", "tobi", "counting", "over"};
  const SavedGame& saved = match.saved();
  const Game& game = saved.game;
  Json json = summary_json(saved);
  json.update(stones_json(game));
  json.update(
      {{"phase", kPhases[static_cast<int>(match.phase())]},
       {"color", to_string(saved.color)},
       {"rank", to_string(saved.terms.rank)},
       {"rules", game.rules().name},
       {"komi", game.komi()},
       {"prisoners",
        {{"black", game.prisoners(Color::kBlack)}, {"white", game.prisoners(Color::kWhite)}}},
       {"has_begun", match.has_begun()},
       {"corrections", points_json(match.corrections())},
       {"said", said},
       {"sgf", write_saved_game(saved)}});
  if (!game.moves().empty()) {
    json["last"] = to_string(game.moves().back().vertex);
  }
  // Only the last game's corrections are stored, and a count without them may be another one.
  if (game.consecutive_passes() >= 2 &&
      (saved.result.empty() || saved.result == score_text(match.count().black_lead()))) {
    json["count"] = count_json(game, match.count());
  }
  if (match.phase() == Match::Phase::kOver && saved.had_help) {
    json["said"].push_back(kHelpNotice);
  }
  return json;
}

// The page shows and stores the game as it stands while Tobi thinks.
Json after_tobis_turn(Match& match, Match::Sentences said = {}) {
  if (match.phase() == Match::Phase::kTobiToMove) {
    PageRequest::report(state_json(match, said));
    std::ranges::copy(match.let_tobi_move(), std::back_inserter(said));
  }
  return state_json(match, said);
}

Json start(Page& page, const PageRequest& request) {
  const Json& fields = request.fields;
  const std::optional<Nigiri> nigiri =
      fields.contains("luck")
          ? std::optional(Nigiri(fields.at("color") == "odd", fields.at("luck")))
          : std::nullopt;
  const Color color = nigiri ? nigiri->color : read_color_name(request.text("color"));
  SavedGame saved =
      new_match(fields.at("size"), read_rules(request.text("rules")), color,
                {read_rank(request.text("rank")), sign(color) * fields.at("stones").get<int>()});
  saved.id = request.text("name");
  saved.date = date_in_name(saved.id);
  return after_tobis_turn(page.match.emplace(saved, page.settings()),
                          nigiri ? Match::Sentences{nigiri->text} : Match::Sentences{});
}

Json resume(Page& page, const PageRequest& request) {
  SavedGame saved = read_saved_game(request.file);
  saved.id = saved.id.empty() ? request.text("name") : saved.id;
  Match& match = page.match.emplace(saved, page.settings());
  try {
    for (const Json& stone : request.fields.at("corrections")) {
      match.correct(read_point(stone));
    }
  } catch (
      const std::exception&) {  // NOLINT(bugprone-empty-catch): they were for another position.
  }
  return after_tobis_turn(match);
}

Json pick(Page& page, const PageRequest& request) {
  Match& match = page.match.value();
  const Vertex point = read_point(request.fields.at("point"));
  if (match.phase() != Match::Phase::kCounting) {
    return after_tobis_turn(match, match.play(point));
  }
  match.correct(point);
  return state_json(match);
}

template <void (Match::*Change)()>
Json change(Page& page, const PageRequest&) {
  (page.match.value().*Change)();
  return after_tobis_turn(page.match.value());
}

Json undo(Page& page, const PageRequest&) {
  page.match.value().undo(1);
  return after_tobis_turn(page.match.value());
}

Json hint(Page& page, const PageRequest&) {
  const Advice advice = page.match.value().hint();
  Json json = state_json(page.match.value(), advice.lines);
  for (const auto& [point, number] : advice.marks) {
    json["marks"].push_back(
        {{"point", to_string(point)}, {"kind", "good"}, {"text", std::string{number}}});
  }
  return json;
}

Json note_help(Page& page, const PageRequest&) {
  Match& match = page.match.value();
  return state_json(match, match.has_begun() ? match.as_help({}).lines : Match::Sentences{});
}

Json describe(Page&, const PageRequest& request) {
  return summary_json(read_saved_game(request.file));
}

// In place of a damaged record, one is made from the games.
Json record(Page&, const PageRequest& request) {
  Json json{{"damaged_games", Json::object()}};
  PlayerRecord record;
  try {
    record = request.file.empty() ? record : read_record(request.file);
  } catch (const std::runtime_error& error) {
    json["damage"] = error.what();
  }
  const auto games = request.fields.at("games").get<std::map<std::string, std::string>>();
  std::vector<std::string> names;
  for (const auto& game : games) {
    names.push_back(game.first);
  }
  const std::size_t known = record.results.size();
  record.take_up(names, [&](const std::string& name) -> std::optional<SavedGame> {
    try {
      return read_saved_game(games.at(name));
    } catch (const std::runtime_error& error) {
      json["damaged_games"][name] = error.what();
      return std::nullopt;
    }
  });
  if (record.results.size() > known && !json.contains("damage")) {
    json["updated"] = write_record(record);
  }
  json["games"] = record.results.size();
  json["wins"] = std::ranges::count(record.results, 1, &PlayerRecord::Result::outcome);
  for (int size = kSmallestMatchSize; size <= kMaxBoardSize; ++size) {
    const bool has_played = record.standings.contains(size);
    const Standing standing = has_played ? record.standings[size] : Standing{};
    json["standings"].push_back({{"size", size},
                                 {"has_played", has_played},
                                 {"rank", to_string(standing.terms.rank)},
                                 {"handicap", standing.terms.handicap},
                                 {"text", standing_text(standing)},
                                 {"largest_handicap", largest_handicap(size)}});
  }
  return json;
}

Json choices(Page&, const PageRequest&) {
  return {{"ranks", rank_names(" ")}, {"rules", rules_names(" ")}};
}

}  // namespace

std::span<const PageAction> match_actions() {
  static constexpr auto kActions = std::to_array<PageAction>({
      {"start", start},
      {"resume", resume},
      {"pick", pick},
      {"undo", undo},
      {"resign", change<&Match::resign>},
      {"accept_count", change<&Match::accept_count>},
      {"play_on", change<&Match::play_on>},
      {"hint", hint},
      {"note_help", note_help},
      {"describe", describe},
      {"record", record},
      {"choices", choices},
  });
  return kActions;
}

}  // namespace tobi
