#include "engine/commands/gogui_graphics.h"

#include <cmath>

#include "engine/commands/analysis_text.h"
#include "engine/text/text.h"

namespace tobi {
namespace {

constexpr int kLabelledMoves = 10;

std::string status_line(const SearchResult& result, Color color) {
  return "TEXT " + to_string(color) + " wins " + fixed_text(100 * result.win_rate, 1) + "%, " +
         estimated_score_text(result, color) + ", " + std::to_string(result.visits) + " playouts";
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

}  // namespace tobi
