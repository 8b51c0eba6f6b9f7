#pragma once

#include "ai/playout/move_features.h"
#include "ai/playout/priors.h"
#include "ai/training/softmax_model.h"

namespace tobi {

// What a playout draws from, spelled out. See PlayoutFeatures.
template <int N>
void list_playout_proposals(const Position<N>& position, Proposals& proposals) {
  const PatternClasses& classes = PatternClasses::instance();
  const Color mover = position.to_move();
  const auto pattern_class = [&](Point point) {
    return classes.class_of(seen_by(position.patterns()[point], mover));
  };
  const auto propose = [&](Point point, std::initializer_list<int> features, float share = 1) {
    if (position.sampler().anywhere(point, mover) == 0 ||
        point == position.board().ko_point(mover)) {
      return;
    }
    const SelfAtari kind = position.self_atari(point);
    if (kind == SelfAtari::kBlunder) {
      return;
    }
    if (kind != SelfAtari::kNone) {
      proposals.add_feature(PlayoutFeatures::kSelfAtari + static_cast<int>(kind));
    }
    for (const int feature : features) {
      proposals.add_feature(feature);
    }
    proposals.propose(point, share);
  };
  const auto for_each_empty_around = [&](Point center, auto visit) {
    for (const int step : kAround<N>) {
      if (center >= 0 && position.board().cell(center + step) == Cell::kEmpty) {
        visit(center + step);
      }
    }
  };

  proposals.clear();
  position.board().empty().for_each(
      [&](Point point) { propose(point, {PlayoutFeatures::kAnywhere + pattern_class(point)}); });
  for_each_empty_around(position.last_move(), [&](Point point) {
    propose(point, {PlayoutFeatures::kBesideLastMove + pattern_class(point)});
  });
  for_each_empty_around(position.own_last_move(), [&](Point point) {
    propose(point,
            {PlayoutFeatures::kAnywhere + pattern_class(point), PlayoutFeatures::kBesideOwnMove});
  });
  position.for_each_reply([&](int kind, const Bitboard<N>& points) {
    points.for_each([&](Point point) {
      propose(point, {PlayoutFeatures::kReply + kind}, 1 / static_cast<float>(points.count()));
    });
  });
}

// What the tree's priors are a softmax of.
template <int N>
void list_prior_proposals(const Position<N>& position, Proposals& proposals) {
  proposals.clear();
  MoveFeatures<N> features(position);
  sensible_moves(position).for_each([&](Point point) {
    features.describe(point, [&](int feature) { proposals.add_feature(feature); });
    proposals.propose(point);
  });
}

}  // namespace tobi
