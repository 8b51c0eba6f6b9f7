#include <array>

#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "engine/core/text/text.h"
#include "rules/handicap.h"

namespace tobi {
namespace {

void require_empty_board(const Game& game) {
  if (!game.is_board_empty()) {
    throw gtp::Failure("board not empty");
  }
}

int most_free_stones(const Game& game) {
  return game.size() * game.size() - 1;
}

std::string place(Session& session, gtp::Call& call, int most,
                  std::vector<Vertex> (*placement)(int size, int stones)) {
  const int count = read_integer(call.arguments);
  require_empty_board(session.game());
  if (count < 2 || count > most) {
    throw gtp::Failure("invalid number of stones");
  }
  const std::vector<Vertex> stones = placement(session.game().size(), count);
  session.current.place_handicap(stones);
  return vertices_text(stones);
}

std::string place_fixed(Session& session, gtp::Call& call) {
  return place(session, call, max_fixed_handicap(session.game().size()), fixed_handicap);
}

std::string place_free(Session& session, gtp::Call& call) {
  return place(session, call, most_free_stones(session.game()), free_handicap);
}

Vertex read_new_point(gtp::Arguments& arguments, const Game& game, PointSet& taken) {
  const Vertex vertex = read_any_vertex(arguments);
  if (!vertex.is_on_board(game.size())) {
    throw gtp::Failure("bad vertex list: " + to_string(vertex) + " is not on the board");
  }
  if (taken.test(GameGrid::point(vertex))) {
    throw gtp::Failure("bad vertex list: " + to_string(vertex) + " is repeated");
  }
  taken.set(GameGrid::point(vertex));
  return vertex;
}

std::string set_free(Session& session, gtp::Call& call) {
  require_empty_board(session.game());
  std::vector<Vertex> stones;
  PointSet taken;
  while (!call.arguments.empty()) {
    stones.push_back(read_new_point(call.arguments, session.game(), taken));
  }
  if (stones.size() < 2 || std::ssize(stones) > most_free_stones(session.game())) {
    throw gtp::Failure("bad vertex list: a handicap has two stones or more, and leaves a liberty");
  }
  session.current.place_claimed_handicap(stones);
  return "";
}

std::string set_up(Session& session, gtp::Call& call) {
  require_empty_board(session.game());
  std::vector<Move> stones;
  PointSet taken;
  while (!call.arguments.empty()) {
    const Color color = read_color(call.arguments);
    stones.push_back({color, read_new_point(call.arguments, session.game(), taken)});
  }
  CurrentGame changed = session.current;
  changed.set_up(stones);
  for (const Move& stone : stones) {
    if (changed.get().board().liberty_count(GameGrid::point(stone.vertex)) == 0) {
      throw gtp::Failure("the chain at " + to_string(stone.vertex) + " has no liberty");
    }
  }
  session.current = std::move(changed);
  return "";
}

std::string set_up_player(Session& session, gtp::Call& call) {
  session.current.set_to_move(read_color(call.arguments));
  return "";
}

}  // namespace

std::span<const SessionCommand> set_up_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"fixed_handicap", "STONES", "Place a handicap on the star points", place_fixed},
      {"place_free_handicap", "STONES", "Let the engine place a handicap", place_free},
      {"set_free_handicap", "VERTEX...", "Place a handicap on these points", set_free},
      {"gogui-setup", "[COLOR VERTEX]...", "Set up a position on the empty board", set_up},
      {"gogui-setup_player", "COLOR", "Set the side to move", set_up_player},
  });
  return kCommands;
}

}  // namespace tobi
