#include <array>

#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "engine/core/text/board_diagram.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

std::string points_text(const PointSet& points) {
  return vertices_text(in_reading_order(to_vertices(points)));
}

const PointSet& read_liberties(const Game& game, gtp::Call& call) {
  return game.board().liberties(GameGrid::point(read_stone(call.arguments, game)));
}

std::string showboard(Session& session, gtp::Call&) {
  const Game& game = session.game();
  return "\n" + board_diagram(game) + "\nTo move: " + to_string(game.to_move()) +
         ". Captures: black " + std::to_string(game.prisoners(Color::kBlack)) + ", white " +
         std::to_string(game.prisoners(Color::kWhite)) + ". Komi: " + number_text(game.komi()) +
         ". Rules: " + std::string(game.rules().name) + ".";
}

std::string countlib(Session& session, gtp::Call& call) {
  return std::to_string(read_liberties(session.game(), call).count());
}

std::string findlib(Session& session, gtp::Call& call) {
  return points_text(read_liberties(session.game(), call));
}

std::string is_legal(Session& session, gtp::Call& call) {
  const Move move{read_color(call.arguments), read_vertex(call.arguments, session.game())};
  return session.game().check(move) == Legality::kLegal ? "1" : "0";
}

std::string all_legal(Session& session, gtp::Call& call) {
  const Game& game = session.game();
  const Color color = read_color(call.arguments);
  std::vector<Vertex> moves = to_vertices(game.board().empty());
  std::erase_if(moves, [&](Vertex at) { return game.check({color, at}) != Legality::kLegal; });
  return vertices_text(in_reading_order(moves));
}

std::string captures(Session& session, gtp::Call& call) {
  return std::to_string(session.game().prisoners(read_color(call.arguments)));
}

std::string list_stones(Session& session, gtp::Call& call) {
  return points_text(session.game().board().stones(read_color(call.arguments)));
}

}  // namespace

std::span<const SessionCommand> query_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"showboard", "", "A diagram of the board", showboard},
      {"query_boardsize", "", "The board's size",
       [](Session& session, gtp::Call&) { return std::to_string(session.game().size()); }},
      {"list_stones", "COLOR", "A player's stones", list_stones},
      {"captures", "COLOR", "How many stones a player has taken", captures},
      {"countlib", "VERTEX", "How many liberties a chain has", countlib},
      {"findlib", "VERTEX", "A chain's liberties", findlib},
      {"is_legal", "COLOR VERTEX", "1 if the rules allow a move, or 0", is_legal},
      {"all_legal", "COLOR", "Every point where the rules allow a move", all_legal},
  });
  return kCommands;
}

}  // namespace tobi
