#pragma once

#include <cstddef>
#include <cstdint>

namespace tobi {

// The tuned numbers of the search that has only playouts.
struct RaveParameters {
  // RAVE judges a move by every playout in which it was played at any time. However many such
  // samples a move has, they weigh no more than this many visits.
  float most_weight = 200;
  // A new move starts with this many samples of its position's value.
  float first_samples = 45;
  // The first move of a simulation counts this much more than the last.
  float early_move_bonus = 1;
  // The bonus for a likely move, and the visits to its node over which the bonus fades.
  float prior_bonus = 0.2F;
  float prior_fade = 500;
  // Makes sure that likely moves are tried even where RAVE is wrong about them.
  float exploration = 0.5F;

  // RAVE knows nothing of passing, which is taken to be this much worse than the usual move.
  float pass_penalty = 0.05F;
  // A pass's prior, before and after the owners of nearly all points are this certain.
  float early_pass_prior = 0.0005F;
  float late_pass_prior = 0.2F;
  float settled_ownership = 0.85F;
  // Under territory counting, a stone in a territory costs a point that playouts do not see. Less
  // than the whole point is charged, so that real threats inside a territory are still found.
  float share_of_hidden_cost = 0.6F;

  // How much a point counts beside a win; see Utility.
  float least_score_weight = 0.25F;
  // A kept tree is dropped when its dynamic komi is so far off that it would add this to every
  // value.
  float largest_drift = 0.04F;
  // A variation ends at a move with fewer visits, which says more of the priors than of the search.
  int least_visits_in_variation = 10;
  // A move with fewer recent playouts is given the whole position's deviation of the score.
  int least_scores_in_stdev = 10;
};
inline constexpr RaveParameters kRave;

}  // namespace tobi
