#include <array>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "engine/commands/go_arguments.h"
#include "engine/play/player_record.h"
#include "engine/play/terms_text.h"
#include "engine/system/system.h"
#include "engine/text/values.h"
#include "engine/web/page_commands.h"
#include "gtp/failure.h"
#include "rules/handicap.h"
#include "rules/record/sgf_file.h"

namespace tobi {
namespace {

SavedGame& current_match(PageSession& session) {
  if (!session.match) {
    throw gtp::Failure("no match is in progress");
  }
  session.match->game = session.game();
  return *session.match;
}

void begin_match(PageSession& session, SavedGame match) {
  Settings settings = session.player.settings();
  settings.rank = match.terms.rank;
  session.player.configure(settings);
  session.player.start_game();
  session.current.load(match.game);
  session.match = std::move(match);
}

int read_match_size(gtp::Arguments& arguments) {
  return read_number(arguments.word(), 5, kMaxBoardSize);
}

std::string new_match(PageSession& session, gtp::Call& call) {
  constexpr double kKomiWithHandicap = 0.5;
  const int size = read_match_size(call.arguments);
  const Rules rules = read_rules(call.arguments.word());
  const Rank rank = read_rank(call.arguments.word());
  const Color color = read_color(call.arguments);
  const int stones = read_number(call.arguments.word(), 0, largest_handicap(size));
  Game game(size, rules, stones > 0 ? kKomiWithHandicap : rules.usual_komi);
  if (stones >= 2) {
    game.place_handicap(free_handicap(size, stones));
  }
  begin_match(session, {.game = game,
                        .player = "player",
                        .color = color,
                        .terms = {rank, sign(color) * stones},
                        .date = local_time("%Y-%m-%d"),
                        .result = ""});
  return "";
}

std::string load_match(PageSession& session, gtp::Call& call) {
  begin_match(session, read_saved_game(read_sgf_file(call.arguments.word())));
  return "";
}

std::string end_match(PageSession& session, gtp::Call& call) {
  current_match(session).result = call.arguments.word();
  return "";
}

nlohmann::json match_summary(const SavedGame& match) {
  return {{"size", match.game.size()},           {"color", to_string(match.color)},
          {"rank", to_string(match.terms.rank)}, {"terms", terms_text(match.terms)},
          {"had_help", match.had_help},          {"result", match.result},
          {"outcome", match.outcome()}};
}

std::string show_match(PageSession& session, gtp::Call&) {
  const SavedGame& match = current_match(session);
  const Game& game = match.game;
  nlohmann::json json = match_summary(match);
  json["rules"] = game.rules().name;
  json["komi"] = game.komi();
  json["to_move"] = to_string(game.to_move());
  json["passes"] = game.consecutive_passes();
  json["moves"] = nlohmann::json::array();
  for (const Move& move : game.moves()) {
    json["moves"].push_back({{"color", to_string(move.color)}, {"point", to_string(move.vertex)}});
  }
  for (const Color color : kColors) {
    json[to_string(color)] = point_names(game.board().stones(color));
    json["prisoners"][to_string(color)] = game.prisoners(color);
  }
  json["sgf"] = write_saved_game(match);
  return json.dump();
}

std::string describe_match(PageSession&, gtp::Call& call) {
  return match_summary(read_saved_game(read_sgf_file(call.arguments.word()))).dump();
}

std::string move_legality(PageSession& session, gtp::Call& call) {
  // In the order of Legality.
  constexpr std::array kWords{"legal", "off-board", "occupied", "suicide", "ko", "superko"};
  const Color color = read_color(call.arguments);
  return kWords[static_cast<int>(session.game().check({color, read_any_vertex(call.arguments)}))];
}

std::string hint_move(PageSession& session, gtp::Call&) {
  constexpr double kSeconds = 1;
  current_match(session).had_help = true;
  SearchRequest request;
  request.color = session.game().to_move();
  return to_string(session.player.advice(session.game(), request, kSeconds).move);
}

// An empty file is a newcomer's.
PlayerRecord read_record_argument(gtp::Arguments& arguments) {
  const std::string bytes = read_sgf_file(arguments.word());
  return bytes.empty() ? PlayerRecord{} : read_record(bytes);
}

std::string updated_record(PageSession&, gtp::Call& call) {
  PlayerRecord record = read_record_argument(call.arguments);
  if (!call.arguments.empty()) {
    const std::string& name = call.arguments.word();
    const SavedGame saved = read_saved_game(read_sgf_file(call.arguments.word()));
    if (!saved.result.empty() && !record.has(name)) {
      record.add(name, saved);
    }
  }
  return write_record(record);
}

std::string show_standing(PageSession&, gtp::Call& call) {
  PlayerRecord record = read_record_argument(call.arguments);
  const int size = read_match_size(call.arguments);
  const Standing& standing = record.standings[size];
  return nlohmann::json{{"rank", to_string(standing.terms.rank)},
                        {"handicap", standing.terms.handicap},
                        {"text", standing_text(standing)},
                        {"largest_handicap", largest_handicap(size)}}
      .dump();
}

}  // namespace

std::span<const PageCommand> match_commands() {
  static constexpr auto kCommands = std::to_array<PageCommand>({
      {"tobi-new_match", "SIZE RULES RANK COLOR STONES",
       "Start a game against a person of this colour; Black takes the stones", new_match},
      {"tobi-load_match", "FILE", "Go on with a saved game", load_match},
      {"tobi-end_match", "RESULT", "Give the game its result, as SGF writes it", end_match},
      {"tobi-match", "", "The game's terms, position and SGF", show_match},
      {"tobi-describe_match", "FILE", "A saved game's terms and result", describe_match},
      {"tobi-legality", "COLOR VERTEX", "Whether a move is legal, or why not", move_legality},
      {"tobi-hint", "", "The best move at full strength; the game is then one with help",
       hint_move},
      {"tobi-record", "FILE [NAME GAME-FILE]",
       "A player's record, with one more game if it is over", updated_record},
      {"tobi-standing", "FILE SIZE", "The terms that a record gives for the next game",
       show_standing},
  });
  return kCommands;
}

}  // namespace tobi
