#pragma once

#include <cstddef>
#include <cstdint>

namespace tobi {

// The tuned numbers of the search that the network guides.
struct PuctParameters {
  // The cache of the network's answers gets one part in so many of the memory.
  std::size_t memory_parts_for_cache = 16;

  // A temperature above one spreads the priors over more moves.
  float root_temperature = 1.15F;
  float prior_temperature = 0.95F;
  // Every move has at least this prior, so that none is beyond the reach of a long search.
  float least_prior = 1e-5F;

  // How eagerly moves with few visits are tried. It starts at the first value, and gains the second
  // each time that a node's weight doubles past the third.
  float exploration = 0.4F;
  float exploration_growth = 0.1F;
  float exploration_base = 100;
  // First-play urgency: an untried move is taken to be this much worse than the node's mean, once
  // the likely moves have been tried.
  float urgency_reduction = 0.13F;
  float root_urgency_reduction = 0.05F;
  // A move that another thread is searching looks this much worse, so that threads spread out.
  float virtual_loss = 0.5F;

  // How much a point counts beside a win; see Utility.
  float least_score_weight = 0.3F;
  float spreads_in_bonus = 1.5F;
  // Below one, this makes the network's chance to win a little bolder.
  float spread_factor = 0.9F;
  // The network errs alike in positions that look alike around the last move. This share of the
  // mean error in such positions is taken off its estimate.
  float bias_correction = 0.3F;
  // An evaluation weighs more, the smaller the error that the network expects of itself.
  float usual_error = 0.2F;
  float least_error = 0.03F;
  // How sharply moves that have turned out worse than the others are left out of a node's mean.
  float sharpness = 3.7F;

  // Late in the game, once the ownership's mean variance is below the first value, a leaf also gets
  // a playout. On 9x9 the playout has the given share of the leaf's value. It has less on larger
  // boards, where playouts are noisier.
  float late_variance = 0.12F;
  float playout_share = 0.15F;

  // The move to play has the best mean less so many standard errors, among the moves that have this
  // share of the greatest weight.
  float standard_errors = 2.5F;
  float least_share_to_play = 0.15F;
};
inline constexpr PuctParameters kPuct;

// In a local fight the right move is often an unlikely one, and one reply is enough to refute a
// line.
inline constexpr PuctParameters kFightPuct{.root_temperature = 1.3F,
                                           .prior_temperature = 1.15F,
                                           .least_prior = 1e-3F,
                                           .exploration = 0.7F,
                                           .urgency_reduction = 0.1F,
                                           .root_urgency_reduction = 0,
                                           .sharpness = 8};

}  // namespace tobi
