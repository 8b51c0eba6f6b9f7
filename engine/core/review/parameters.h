#pragma once

#include <cstddef>
#include <cstdint>

namespace tobi {

// The tuned numbers of a review.
struct ReviewParameters {
  // Every position gets at least so many playouts. Small boards get more, up to the second value
  // divided by their points, since they are quick and each move on them matters more.
  std::int64_t default_playouts = 24;
  std::int64_t default_playouts_times_points = 8000;
  // Moves that seem to be mistakes are searched again, with so many times the playouts. That clears
  // some of them, so a few more are searched than will be shown.
  int deepening = 12;
  std::size_t spare_suspects = 3;
  // A move that is picked out for its loss has it too high on average, even after that. This is the
  // share that a stronger engine confirms.
  double confirmed_share = 0.87;
  int megabytes_for_each_thread = 64;
  // Another move is as good as the best if it had so many visits, and loses less than so many
  // points.
  std::int64_t visits_to_trust = 3;
  double about_as_good = 1;

  // The points that a move must lose to be graded so, and to be explained.
  double inaccuracy = 1.5;
  double mistake = 4;
  double blunder = 10;
  double least_loss_to_explain = 2;
  // A lesson is a move that a player so many ranks stronger would find. One that is obvious to such
  // a player counts for this many times its points, on top of the points themselves.
  int ranks_to_aspire = 3;
  double findability_weight = 3;
  // A mistake with no simple cause teaches less.
  double vague_lesson_weight = 0.3;

  // Below the first skill, a lesson explains its theme. From the second on, it goes into detail.
  int skill_for_terms = 15;
  int skill_for_details = 20;

  // These are on ownership's scale from -1 to 1. A point that changes by less than the first is
  // noise, and one that changes by the second has clearly changed hands.
  double least_change = 0.08;
  double clear_change = 0.25;
  // The change that puts a chain's life in question, and that which makes a tactic the cause.
  double least_swing = 0.5;
  double least_drop = 0.7;
  // Past this level, a group is taken for alive or dead.
  double settled_ownership = 0.3;
  int smallest_group = 3;

  // The search may differ from the count by so many points without being wrong about a group.
  double search_error = 3;
};
inline constexpr ReviewParameters kReview;

}  // namespace tobi
