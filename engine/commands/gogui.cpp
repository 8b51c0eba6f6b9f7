#include "engine/commands/gogui.h"

#include <array>
#include <cmath>

#include "engine/commands/analysis_text.h"
#include "engine/commands/commands.h"
#include "engine/commands/session.h"
#include "engine/core/text/text.h"

namespace tobi {
namespace {

constexpr int kLabelledMoves = 10;

std::string status_line(const SearchResult& result, Color color) {
  return "TEXT " + to_string(color) + " wins " + fixed_text(100 * result.win_rate, 1) + "%, " +
         estimated_score_text(result, color) + ", " + std::to_string(result.visits) + " playouts";
}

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

std::string best_moves_graphics(const SearchResult& result, Color color) {
  std::string labels;
  for (const Candidate& candidate : shown_candidates(result, {.most_moves = kLabelledMoves})) {
    if (!candidate.move.is_pass()) {
      labels += " " + to_string(candidate.move) + " " + fixed_text(100 * candidate.win_rate, 0);
    }
  }
  const Vertex best = result.candidates.front().move;
  return (best.is_pass() ? "" : "COLOR #00c000 " + to_string(best) + "\n") +
         (labels.empty() ? "" : "LABEL" + labels + "\n") + status_line(result, color) +
         (best.is_pass() ? ", pass is best" : "");
}

std::string variation_graphics(const SearchResult& result, Color color) {
  std::string text = "VAR";
  Color mover = color;
  for (const Vertex move : result.candidates.front().variation) {
    text += (mover == Color::kBlack ? " b " : " w ") + to_string(move);
    mover = opponent(mover);
  }
  return text + "\n" + status_line(result, color);
}

std::string live_graphics(const SearchResult& result, Color color, int size) {
  const auto influence = [&](Vertex vertex) {
    return to_string(vertex) + " " + black_ownership_text(result, color, vertex, size);
  };
  return "gogui-gfx:\nINFLUENCE " + grid_text(size, influence, ' ') + "\n" +
         variation_graphics(result, color) + "\n\n";
}

std::string black_ownership_text(const SearchResult& result, Color color, Vertex vertex, int size) {
  const double own = result.ownership[vertex.index(size)];
  return fixed_text(sign(color) * own, 2);
}

std::string estimated_score_text(const SearchResult& result, Color color) {
  return score_text(std::round(sign(color) * result.score_lead * 10) / 10);
}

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
