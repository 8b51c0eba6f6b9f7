#pragma once

#include <vector>

#include "rules/game.h"

namespace tobi {

// The chance of each move. Together they make 1.
struct MoveChances {
  static constexpr float kIllegal = -1;

  float of(Vertex move, int size) const { return move.is_pass() ? pass : points[move.index(size)]; }

  std::vector<float> points;  // By Vertex::index.
  float pass = 0;
};

// What the strong network says of a position without any search, seen by the colour to move.
struct Prediction {
  double win_rate = 0;
  double score_lead = 0;
  double score_stdev = 0;  // Of the game's final score.
  double score_error = 0;  // How far off the network expects its lead to be.
  MoveChances policy;
  std::vector<float> ownership;  // As in SearchResult.
};

// The network sees the board turned or mirrored by `symmetry`; the answer is for it as it stands.
Prediction predict(const Game& game, Color color, int symmetry = 0);

// The human network's scale starts at 30 kyu, and has a step for each rank.
inline constexpr int kFirstDanSkill = 30;
inline constexpr int kProfessionalSkill = 39;

// What a person of this skill would play. That network knows nothing of passing, so it is told the
// chance of a pass.
MoveChances predict_human(const Game& game, Color color, int skill, float pass);

}  // namespace tobi
