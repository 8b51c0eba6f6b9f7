#include <algorithm>
#include <array>

#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "engine/commands/session.h"

namespace tobi {
namespace {

template <bool CapturesDeadStones>
std::string genmove(Session& session, gtp::Call& call) {
  const Color color = read_color(call.arguments);
  session.current.require_room_for_move();
  const WatchedRequest request(session, call, color);
  return play_choice(session, color,
                     session.player.move(session.game(), request.get(), CapturesDeadStones));
}

MoveFilter read_allowed_moves(gtp::Arguments& arguments, const Game& game, Color color) {
  MoveFilter filter{MoveFilter::Kind::kAllow, color, {}, 1};
  while (!arguments.empty()) {
    filter.vertices.push_back(read_vertex(arguments, game));
  }
  const auto is_legal = [&](Vertex vertex) { return may_play(game, {color, vertex}); };
  if (std::none_of(filter.vertices.begin(), filter.vertices.end(), is_legal)) {
    throw gtp::Failure("none of these moves is legal");
  }
  return filter;
}

std::string suggest_move(Session& session, gtp::Call& call) {
  SearchRequest request;
  request.color = read_color(call.arguments);
  request.limits.stop = &call.line.is_interrupted;
  if (!call.arguments.empty()) {
    request.filters = {read_allowed_moves(call.arguments, session.game(), request.color)};
  }
  return regression_text(session.player.repeatable_move(session.game(), request));
}

std::string suggest_move_with_seed(Session& session, gtp::Call& call) {
  SearchRequest request;
  request.color = read_color(call.arguments);
  request.limits.stop = &call.line.is_interrupted;
  if (!call.arguments.empty()) {
    read_integer(call.arguments);
  }
  return regression_text(session.player.repeatable_move(session.game(), request));
}

}  // namespace

std::span<const SessionCommand> move_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"genmove", "COLOR", "Choose a move and play it", genmove<false>},
      {"kgs-genmove_cleanup", "COLOR", "As genmove, but capture all dead stones before passing",
       genmove<true>},
      {"reg_genmove", "COLOR", "Choose a move, the same each time, without playing it",
       suggest_move},
      {"gg_genmove", "COLOR [SEED]", "As reg_genmove; the seed is ignored", suggest_move_with_seed},
      {"restricted_genmove", "COLOR VERTEX...", "As reg_genmove, among these moves", suggest_move},
  });
  return kCommands;
}

}  // namespace tobi
