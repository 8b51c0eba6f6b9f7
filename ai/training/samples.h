#pragma once

#include <cstdint>
#include <vector>

#include "ai/training/game_collection.h"
#include "ai/training/teacher_inputs.h"
#include "rules/game.h"

namespace tobi {

// A position to train the network on, from the side to move's view.
struct TrainingSample {
  NetworkInputs inputs;
  // For the strong network 0 is area counting and 1 territory; for the human one it is a skill.
  std::int32_t mode = 0;
  std::int32_t move = -1;  // What a person played here, by Vertex::index.
  TeacherInputs teacher{};
  float komi = 0;
  float temperature = 1;  // At which to draw the next move from the teacher's policy.
};

TrainingSample sample_for_teacher(const TrainingPosition& position, bool counts_territory,
                                  float komi);

// The game's last position, under its rules and komi. Throws std::runtime_error if the board is too
// large or a move is illegal.
TrainingSample sample_last_position(const Game& game);

// Positions from games on a board of this size, with the moves played there, passes left out.
// Throws std::runtime_error if it finds none.
std::vector<TrainingSample> sample_human_moves(const GameCollections& games, int size, int count,
                                               Random& random);

// Now and then, since a position that was set up has no last moves, and the network must cope.
void maybe_forget_history(TrainingPosition& position, Random& random);

}  // namespace tobi
