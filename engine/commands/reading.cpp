#include <array>

#include "ai/capture_reader.h"
#include "engine/commands/commands.h"
#include "engine/commands/go_arguments.h"
#include "engine/commands/session.h"
#include "rules/life/unconditional.h"

namespace tobi {
namespace {

template <Reading (*Read)(const GameBoard&, Vertex, int)>
std::string read_chain(Session& session, gtp::Call& call) {
  const Game& game = session.game();
  const Reading reading = Read(game.board(), read_stone(call.arguments, game), kFullReadNodes);
  const std::string code = std::to_string(static_cast<int>(reading.result));
  return reading.result == ReadResult::kFails ? code : code + " " + regression_text(reading.move);
}

std::string status_beyond_doubt(Session& session, gtp::Call& call) {
  const Point point = GameGrid::point(read_point(call.arguments, session.game()));
  switch (unconditional_status(session.game().board(), point)) {
    case Unconditional::kAlive:
      return "alive";
    case Unconditional::kDead:
      return "dead";
    case Unconditional::kBlackTerritory:
      return "black_territory";
    case Unconditional::kWhiteTerritory:
      return "white_territory";
    case Unconditional::kUndecided:
      break;
  }
  return "undecided";
}

}  // namespace

std::span<const SessionCommand> reading_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"attack", "VERTEX", "Whether a chain can be captured, and how", read_chain<read_attack>},
      {"defend", "VERTEX", "Whether a chain can escape capture, and how", read_chain<read_defense>},
      {"unconditional_status", "VERTEX", "What a point is, even if its owner always passes",
       status_beyond_doubt},
  });
  return kCommands;
}

}  // namespace tobi
