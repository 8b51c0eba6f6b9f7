#pragma once

#include <vector>

#include "ai/search/puct/node.h"
#include "ai/search/puct/parameters.h"

namespace tobi {

// Choosing among a guided node's moves, and keeping its values. The caller holds the node's lock.

// A node as its side to move sees it.
struct Viewpoint {
  float value(const ScoreEstimate& for_black) const {
    const float value = utility.of(for_black);
    return mover == Color::kBlack ? value : 1 - value;
  }

  const Utility& utility;
  Color mover;
  const PuctParameters& tuning;
};

struct Selection {
  PuctEdge* edge = nullptr;       // Null if there is nothing to follow.
  bool wants_more_moves = false;  // The next move that is not listed yet would be better still.
};

// By PUCT. Unless it `may_grow`, only moves that have a node are considered.
Selection select_edge(PuctNode& node, const Viewpoint& view, bool is_root, bool may_grow);

// What an evaluation counts for: less, the more utility the network's likely `error` is worth.
float evaluation_weight(const ScoreEstimate& estimate, float error, float spread,
                        const Utility& utility);

// Works the node's means out afresh from its own evaluation and its children's means.
void update_means(PuctNode& node, const Viewpoint& view, BiasTable& biases);

// The edges that have been visited, or else the likeliest one. The move to play comes first, and
// the others follow by their visits.
std::vector<const PuctEdge*> ranked_edges(PuctNode& node, const Viewpoint& view);

// Of the child's mean chance to win.
float standard_error(const PuctEdge& edge);

}  // namespace tobi
