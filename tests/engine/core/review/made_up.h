#pragma once

#include "engine/core/review/review.h"
#include "rules/record/sgf_writer.h"
#include "tests/support/diagram.h"

// Records and search results for tests of the parts of a review.

namespace tobi {

inline SgfTree record_of(std::string_view diagram, std::string_view moves) {
  Game game = game_from_diagram(diagram);
  play(game, moves);
  return to_sgf_tree(game);
}

// With `owner`'s ownership of these points at `level`, and of all others at 0.
inline Assessment assessment_of(int size, std::string_view best, Color owner = Color::kBlack,
                                std::string_view owned = "", float level = 1) {
  Assessment assessment{.best_line = vertices(best), .ownership = std::vector<float>(size * size)};
  for (const Vertex vertex : vertices(owned)) {
    assessment.ownership[vertex.index(size)] = level * static_cast<float>(sign(owner));
  }
  return assessment;
}

}  // namespace tobi
