#pragma once

#include <optional>

#include "engine/core/review/affected_area.h"

namespace tobi {

// Stones as a sentence names them.
struct Named {
  std::string name;     // "your nine stones at C3".
  std::string pronoun;  // "them".

  std::string opening() const;  // At the start of a sentence.
  // `deed` is as "saves {}".
  Purpose purpose(std::string_view deed) const;
};

// All that is known of one mistake. The finders of reasons share it.
struct Scene {
  Scene(const Game& game, Move move, const MoveReview& searched, std::int64_t solver_effort);

  // The mover's hold on these points, from -1 to 1.
  double held_after_move(const PointSet& points) const;
  double held_after_better(const PointSet& points) const;
  double swing(const PointSet& points) const {
    return held_after_better(points) - held_after_move(points);
  }
  // Whether the stones change hands with the mistake, in the area that accounts for its loss.
  bool is_at_stake(const PointSet& stones) const;
  // Such chains among those that the move leaves on the board. Largest first.
  std::vector<PointSet> chains_at_stake(Color owner) const;
  bool stake_accounts_for_loss() const { return 2.5 * stakes[0].amount >= review.loss; }
  // For the capture reader.
  int nodes_to_read() const { return static_cast<int>(effort / 5); }
  // The points that the move wins around itself.
  double own_gain() const;

  // The first of the opponent's next moves that is near a point, past any forcing moves elsewhere.
  // A pass if there is none.
  Vertex follow_up_near(Vertex point) const;

  Named chain_name(const PointSet& stones, Color owner) const;
  Named group_name(const PointSet& stones, Color owner) const;

  const MoveReview& review;
  std::int64_t effort;
  int size;
  Color mover;
  Color enemy;
  std::string enemy_name;
  // Each may be a pass.
  Vertex last;  // The opponent's move before.
  Vertex played;
  Vertex better;
  Vertex reply;  // The best one to the move that was played.
  Vertex reply_to_better;
  GameBoard before;
  GameBoard after;
  GameBoard after_better;
  std::vector<AffectedArea> stakes;  // Largest first; at least two.
};

using Finding = std::optional<Reason>;

// The first reason that one of these finds.
Finding first_of(const Scene& scene, std::initializer_list<Finding (*)(const Scene&)> finders);

// An atari or a capture, as the capture reader finds it.
Finding tactical_reason(const Scene& scene);
Finding ko_reason(const Scene& scene);
// These three as the solver finds them.
Finding race_reason(const Scene& scene);
Finding life_reason(const Scene& scene);
Finding cut_reason(const Scene& scene);
// A group whose prospects change, by the search alone.
Finding danger_reason(const Scene& scene);
// Stones that the better move takes, whatever hangs on them.
Finding plain_capture_reason(const Scene& scene);
// A move that achieves next to nothing.
Finding waste_reason(const Scene& scene);
// The right move at the wrong time, or a poor shape.
Finding judgement_reason(const Scene& scene);
// Where the points go, when nothing simpler explains it.
Reason area_reason(const Scene& scene);

}  // namespace tobi
