#include <array>

#include "engine/core/match/player_record.h"
#include "engine/core/score/score_sheet.h"
#include "engine/core/text/values.h"
#include "engine/web/page_engine.h"

namespace tobi {
namespace {

std::string counting_help(const Game& game, const FinalCount& count) {
  return joined(game.rules().every_stone_alive
                    ? ""
                    : "Faint stones are dead. Pick a stone to mark it dead or alive.",
                count.is_finished()
                    ? ""
                    : "Some borders or groups are not settled: you may want to play on.");
}

Json count_json(const Game& game, const FinalCount& count) {
  Json json{{"lead", lead_text(count.black_lead())},
            {"help", counting_help(game, count)},
            {"dead", points_json(count.with_status(PointStatus::kDead))}};
  for (const Exhibit& step : count_steps(game, count)) {
    json["steps"].push_back(exhibit_json(step));
  }
  for (const Color color : kColors) {
    const SideSheet side = side_sheet(game, count, color);
    json[to_string(color)] = {{"before_rows", side.before_rows},
                              {"territory", side.territory},
                              {"stones", side.stones},
                              {"after_rows", side.after_rows},
                              {"total", side.total}};
  }
  return json;
}

Json state_json(Match& match, const Advice& said = {}) {
  constexpr std::array kPhases{"player", "tobi", "counting", "over"};
  const SavedGame& saved = match.saved();
  const Game& game = saved.game;
  Json json{{"board", board_json(game, said.marks)},
            {"phase", kPhases[static_cast<int>(match.phase())]},
            {"color", to_string(saved.color)},
            {"rank", to_string(saved.terms.rank)},
            {"handicap", saved.terms.handicap},
            {"terms", terms_text(saved.terms)},
            {"result", result_text(saved)},
            {"rules", game.rules().name},
            {"komi", game.komi()},
            {"prisoners",
             {{"black", game.prisoners(Color::kBlack)}, {"white", game.prisoners(Color::kWhite)}}},
            {"has_begun", match.has_begun()},
            {"said", said.lines},
            {"sgf", write_saved_game(saved)}};
  // A game of 0.22.0 has no marks, and Tobi's count may not be the one that was agreed.
  if (game.consecutive_passes() >= 2 &&
      (saved.result.empty() || saved.result == score_text(match.count().black_lead()))) {
    json["count"] = count_json(game, match.count());
    BoardMarks territory = count_marks(game, match.count());
    std::erase_if(territory,
                  [&](const auto& mark) { return game.stone_at(mark.first).has_value(); });
    json["board"] = board_json(game, territory);
  }
  if (match.phase() == Match::Phase::kOver && saved.had_help) {
    json["said"].push_back(kHelpNotice);
  }
  return json;
}

// The request's file is the saved game.
Match& match_in(Page& page, const PageRequest& request) {
  if (!page.match || write_saved_game(page.match->saved()) != request.file) {
    SavedGame saved = read_saved_game(request.file);
    saved.id = saved.id.empty() ? request.text("name") : saved.id;
    page.match.emplace(std::move(saved), page.settings());
  }
  return *page.match;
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
  return state_json(page.match.emplace(saved, page.settings()),
                    {{}, nigiri ? Match::Sentences{nigiri->text} : Match::Sentences{}});
}

Json open_match(Page& page, const PageRequest& request) {
  Match& match = match_in(page, request);
  const std::vector<Move>& moves = match.game().moves();
  const bool has_passed = match.phase() == Match::Phase::kPersonToMove && !moves.empty() &&
                          moves.back().vertex.is_pass();
  return state_json(match, {{}, Match::Sentences(has_passed ? 1 : 0, std::string(kPassNotice))});
}

Json pick(Page& page, const PageRequest& request) {
  Match& match = match_in(page, request);
  const Vertex point = read_point(request.fields.at("point"));
  if (match.phase() == Match::Phase::kCounting) {
    match.correct(point);
    return state_json(match);
  }
  if (const auto warning =
          request.fields.value("is_coached", false) ? match.coach(point) : std::nullopt) {
    Json json = state_json(match, {{{point, '?'}}, {*warning}});
    json["doubted"] = to_string(point);
    return json;
  }
  return state_json(match, {{}, match.play(point)});
}

Json reply(Page& page, const PageRequest& request) {
  Match& match = match_in(page, request);
  Match::Sentences said = match.let_tobi_move();
  if (const auto atari = request.fields.at("is_coached") == true
                             ? atari_warning(match.saved().terms.rank, match.game())
                             : std::nullopt) {
    match.as_help({});
    said.push_back(*atari);
  }
  return state_json(match, {{}, said});
}

template <void (Match::*Change)()>
Json change(Page& page, const PageRequest& request) {
  Match& match = match_in(page, request);
  (match.*Change)();
  return state_json(match);
}

Json undo(Page& page, const PageRequest& request) {
  Match& match = match_in(page, request);
  match.undo(1);
  return state_json(match);
}

template <Advice (Match::*Ask)()>
Json advise(Page& page, const PageRequest& request) {
  Match& match = match_in(page, request);
  return state_json(match, (match.*Ask)());
}

// The old storage kept a count's corrections beside the game.
Json restore_count(Page& page, const PageRequest& request) {
  SavedGame saved = read_saved_game(request.file);
  const std::string result = std::exchange(saved.result, "");
  Match counted(std::move(saved), page.settings());
  if (counted.phase() == Match::Phase::kCounting) {
    for (const Vertex stone : read_points(request.fields.at("corrections"))) {
      counted.correct(stone);
    }
    counted.accept_count();
  }
  return state_json(counted.saved().result == result ? counted : match_in(page, request));
}

Json note_help(Page& page, const PageRequest& request) {
  Match& match = match_in(page, request);
  return state_json(match, match.as_help({}));
}

}  // namespace

std::span<const PageAction> match_actions() {
  static constexpr auto kActions = std::to_array<PageAction>({
      {"start", start},
      {"open", open_match},
      {"pick", pick},
      {"reply", reply},
      {"undo", undo},
      {"resign", change<&Match::resign>},
      {"accept_count", change<&Match::accept_count>},
      {"play_on", change<&Match::play_on>},
      {"hint", advise<&Match::hint>},
      {"estimate", advise<&Match::score>},
      {"restore_count", restore_count},
      {"note_help", note_help},
  });
  return kActions;
}

}  // namespace tobi
