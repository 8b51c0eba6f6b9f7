#include <array>

#include "engine/commands/commands.h"
#include "engine/commands/gogui_graphics.h"
#include "engine/commands/searching.h"
#include "engine/text/text.h"

namespace tobi {
namespace {

// Type, label and command.
constexpr std::string_view kMenu =
    "param/Settings/tobi-settings\n"
    "gfx/Best Moves/tobi-best_moves\n"
    "gfx/Variation/tobi-variation\n"
    "dboard/Territory Estimate/tobi-ownership\n"
    "string/Score Estimate/estimate_score\n"
    "bwboard/Final Territory/tobi-territory\n"
    "string/Final Score/final_score\n"
    "plist/Dead Stones/final_status_list dead\n"
    "plist/Stones in Seki/final_status_list seki\n"
    "string/Life and Death/tobi-life %p\n"
    "pstring/Attack/attack %p\n"
    "pstring/Defend/defend %p\n"
    "plist/Liberties/findlib %p\n";

template <std::string (*Draw)(const SearchResult&, Color)>
std::string draw_search(Session& session, gtp::Call& call) {
  return Draw(evaluate_position(session, call), session.game().to_move());
}

std::string ownership(Session& session, gtp::Call& call) {
  const Game& game = session.game();
  const SearchResult result = evaluate_position(session, call);
  return grid_text(game.size(), [&](Vertex vertex) {
    return black_ownership_text(result, game.to_move(), vertex, game.size());
  });
}

}  // namespace

std::span<const SessionCommand> gogui_commands() {
  static constexpr auto kCommands = std::to_array<SessionCommand>({
      {"gogui-analyze_commands", "", "The entries of GoGui's analysis menu",
       [](Session&, gtp::Call&) { return std::string(kMenu); }},
      {"tobi-best_moves", "", "The best moves and their win rates, as GoGui graphics",
       draw_search<best_moves_graphics>},
      {"tobi-variation", "", "The expected moves, as GoGui graphics",
       draw_search<variation_graphics>},
      {"tobi-ownership", "", "Each point's likely owner, from -1 (White) to 1 (Black)", ownership},
  });
  return kCommands;
}

}  // namespace tobi
