#include <array>

#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "engine/core/text/text.h"
#include "rules/text.h"

namespace tobi {
namespace {

int read_size(gtp::Arguments& arguments) {
  // Digits too many for an integer are still a size.
  const int size = is_digits(arguments.peek()) ? parse_number<int>(arguments.word()).value_or(0)
                                               : read_integer(arguments);
  if (size < 1 || size > kMaxBoardSize) {
    throw gtp::Failure("unacceptable size");
  }
  return size;
}

std::string boardsize(Session& session, gtp::Call& call) {
  const int size = read_size(call.arguments);
  if (!call.arguments.empty() && read_size(call.arguments) != size) {
    throw gtp::Failure("unacceptable size");
  }
  session.start_game(size);
  return "";
}

std::string clear_board(Session& session, gtp::Call&) {
  session.start_game(session.game().size());
  return "";
}

std::string komi(Session& session, gtp::Call& call) {
  session.current.set_komi(read_decimal(call.arguments));
  return "";
}

Move read_legal_move(Color color, gtp::Arguments& arguments, const Game& game,
                     const Settings& settings) {
  const Move move{color, read_any_vertex(arguments)};
  const Legality legality = game.check(move);
  const bool is_impossible = legality == Legality::kOffBoard || legality == Legality::kOccupied;
  if (is_impossible || (legality != Legality::kLegal && !settings.is_lenient)) {
    throw gtp::Failure("illegal move");
  }
  return move;
}

std::string play_as(Color color, Session& session, gtp::Call& call) {
  session.current.play(
      read_legal_move(color, call.arguments, session.game(), session.player.settings()));
  return "";
}

std::string play_sequence(Session& session, gtp::Call& call) {
  const std::size_t moves_before = session.game().moves().size();
  try {
    while (!call.arguments.empty()) {
      play_as(read_color(call.arguments), session, call);
    }
  } catch (const std::exception&) {
    session.current.undo(session.game().moves().size() - moves_before);
    throw;
  }
  return "";
}

std::string undo(Session& session, gtp::Call& call) {
  const int moves = call.arguments.empty() ? 1 : read_integer(call.arguments);
  if (moves < 0 || moves > std::ssize(session.game().moves())) {
    throw gtp::Failure("cannot undo");
  }
  session.current.undo(moves);
  return "";
}

std::string trymove(Session& session, gtp::Call& call) {
  const Color color = read_color(call.arguments);
  session.current.play_trial(
      read_legal_move(color, call.arguments, session.game(), session.player.settings()));
  return "";
}

std::string popgo(Session& session, gtp::Call&) {
  if (!session.current.undo_trial()) {
    throw gtp::Failure("no trial move to take back");
  }
  return "";
}

// The game may only be adjourned, so the board stays.
std::string game_over(Session& session, gtp::Call&) {
  session.end_game();
  session.player.stop_pondering();
  return "";
}

}  // namespace

std::span<const SessionCommand> game_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"boardsize", "SIZE [SIZE]", "Start a game on a square board of 1 to 25 lines", boardsize},
      {"clear_board", "", "Start a game, keeping size, komi, rules and time settings", clear_board},
      {"komi", "POINTS", "Set the komi", komi},
      {"get_komi", "", "The komi",
       [](Session& session, gtp::Call&) { return number_text(session.game().komi()); }},
      {"play", "COLOR VERTEX", "Play a move",
       [](Session& session, gtp::Call& call) {
         return play_as(read_color(call.arguments), session, call);
       }},
      {"black", "VERTEX", "Play a black move",
       [](Session& session, gtp::Call& call) { return play_as(Color::kBlack, session, call); }},
      {"white", "VERTEX", "Play a white move",
       [](Session& session, gtp::Call& call) { return play_as(Color::kWhite, session, call); }},
      {"gogui-play_sequence", "[COLOR VERTEX]...", "Play all of these moves, or none",
       play_sequence},
      {"undo", "", "Take back a move", undo},
      {"gg-undo", "[MOVES]", "Take back several moves", undo},
      {"trymove", "COLOR VERTEX", "Play a trial move", trymove},
      {"popgo", "", "Take back the latest trial move", popgo},
      {"kgs-game_over", "", "Stop pondering, and remember the game for kgs-chat", game_over},
  });
  return kCommands;
}

}  // namespace tobi
