#pragma once

#include <vector>

#include "ai/training/samples.h"

namespace tobi {

// The teacher's games against itself, one after another without end. They start from records,
// handicaps, empty boards and random ones, and have bad moves mixed in, since a search meets those.
class SelfPlay {
 public:
  // `size` is from 2 to kLargestTrainingSize. `records` must outlive this.
  SelfPlay(const GameCollections& records, int size, std::uint64_t seed);

  // The present position, with a komi that keeps the game close: once it is decided, the teacher
  // plays slackly.
  TrainingSample sample();

  // Takes the teacher's legal move and its lead before komi, both for the side to move. The move
  // that is played may be the record's or a random one instead.
  void advance(Vertex choice, float margin);

 private:
  void start_game();
  void start_in_record(const GameCollection& collection, float earliest, float chance_to_follow);
  void start_with_handicap();
  void play_random_moves(int count, float chance_of_near);
  void follow_record();
  Vertex with_mistakes(Vertex choice);
  Vertex random_move(bool is_near_last);
  float close_komi();
  int size() const { return position_.board().size(); }

  const GameCollections* records_;
  Random random_;
  TrainingPosition position_;
  std::vector<Move> recorded_moves_;  // Those still to be followed, the next one last.
  int moves_left_ = 0;
  int passes_ = 0;
  bool counts_territory_ = false;
  float black_margin_ = 0;
  float temperature_ = 1;
  float mistake_rate_ = 0;
};

// Where a point of a larger board lies once its middle lines are cut out, if it is left.
std::optional<Vertex> on_smaller_board(Vertex vertex, int from_size, int to_size);

}  // namespace tobi
