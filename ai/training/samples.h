#pragma once

#include <cstdint>
#include <vector>

#include "ai/network/evaluator.h"
#include "rules/random.h"
#include "rules/record/sgf_tree.h"

namespace tobi {

// A position to train the network on. scripts/training/samples.py reads these fields in this order.
struct TrainingSample {
  // By Vertex::index, or -1 if there is none to learn from.
  std::int32_t move = -1;
  std::int32_t reply = -1;
  std::int32_t skill = kTopSkill;
  float lead = 0;  // The mover's on the board, as the exploring network sees it.
  NetworkInputs inputs;
  VertexMap<std::uint32_t> teacher_planes{};
};

// Up to `count` positions of a game, at random, with the move played there. It leaves out passes,
// programs, and unranked players of a game that says which seats were taken by people.
std::vector<TrainingSample> sample_played_moves(const SgfTree& tree, int count, Random& random);

struct Exploration {
  int samples = 1;
  int longest_gap = 1;  // The moves between two samples.
  // Where the network takes over from the record: at random between these shares of its length.
  float earliest = 0;
  float latest = 1;
};

// Positions for the teacher to label. A network plays on from the record, with some bad moves mixed
// in, since a search meets those too.
std::vector<TrainingSample> sample_explored_positions(const SgfTree& tree,
                                                      const Exploration& exploration,
                                                      Evaluator& evaluator, Random& random);

}  // namespace tobi
