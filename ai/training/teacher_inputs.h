#pragma once

#include "ai/training/training_position.h"

namespace tobi {

// The teacher is a KataGo network. These are its inputs of version 7, as bit numbers and indexes.
// "Own" is the side to move.
struct TeacherPlane {
  static constexpr int kOnBoard = 0;
  static constexpr int kOwnStone = 1;   // Then the enemy's.
  static constexpr int kLiberties = 3;  // 1, 2 or 3.
  static constexpr int kKo = 6;
  static constexpr int kRecentMove = 9;  // The last five.
  static constexpr int kInLadder = 14;   // Now, one move ago, two moves ago.
  static constexpr int kStartsLadder = 17;
  static constexpr int kOwnArea = 18;  // Then the enemy's.
};

struct TeacherGlobal {
  static constexpr int kRecentPass = 0;  // The last five moves.
  static constexpr int kKomi = 5;
  static constexpr int kSuperko = 6;
  static constexpr int kSuperkoKind = 7;
  static constexpr int kTerritory = 9;
  static constexpr int kNoPointsInSeki = 10;
  static constexpr int kParityWave = 18;
  static constexpr int kCount = 19;
};

struct TeacherInputs {
  VertexMap<std::uint32_t> planes{};
  std::array<float, TeacherGlobal::kCount> globals{};
};

// `komi` is what the side to move receives, and ends in a half. The rules are Japanese if
// `counts_territory`, and otherwise Chinese with positional superko.
TeacherInputs describe_for_teacher(const TrainingPosition& position, bool counts_territory,
                                   float komi);

}  // namespace tobi
