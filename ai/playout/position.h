#pragma once

#include "ai/playout/point_sampler.h"

namespace tobi {

// A board with a side to move, the last two moves, and each point's pattern and playout weights,
// all kept up to date move by move.
template <int N>
class Position {
 public:
  Position(const Board<N>& board, Color to_move, const PlayoutPolicy& policy)
      : board_(board), policy_(&policy), to_move_(to_move) {
    patterns_.fill(kNotEmpty);
    board_.on_board().for_each([&](Point point) {
      Pattern pattern = board_.cell(point) == Cell::kEmpty ? 0 : kNotEmpty;
      for (int direction = 0; direction < 8; ++direction) {
        pattern |= static_cast<Pattern>(board_.cell(point + kAround<N>[direction]))
                   << (2 * direction);
      }
      patterns_[point] = pattern;
    });
    board_.empty().for_each([&](Point point) { refresh_ataris(point); });
  }

  const Board<N>& board() const { return board_; }
  const PlayoutPolicy& policy() const { return *policy_; }
  const PointMap<N, Pattern>& patterns() const { return patterns_; }
  const PointSampler<N>& sampler() const { return sampler_; }
  Color to_move() const { return to_move_; }
  // Holds every liberty of a chain in atari, and perhaps other points.
  const Bitboard<N>& near_atari() const { return near_atari_; }

  // Each is a point, kPass, or kNoPoint when there was no such move.
  Point last_move() const { return last_move_; }
  Point own_last_move() const { return own_last_move_; }
  // `last` must be a stone of the opponent's, if it is a point.
  void set_last_moves(Point last, Point own_last) {
    last_move_ = last;
    own_last_move_ = own_last;
  }

  // For an empty point.
  bool captures(Point point) const {
    return has_side_in_atari(patterns_[point], opponent(to_move_));
  }

  // For a legal move.
  SelfAtari self_atari(Point point) const {
    const bool is_roomy = std::popcount(sides_with(patterns_[point], Cell::kEmpty)) > 1;
    return is_roomy || captures(point) ? SelfAtari::kNone
                                       : classify_self_atari(board_, point, to_move_);
  }

  // What the last move has done to its own chain and to each of its sides. It must be a stone.
  std::array<Trigger, kTriggers> triggers() const {
    return find_triggers(board_, patterns_, last_move_, to_move_);
  }

  // Calls `visit(kind, points)` for each kind of reply that the last move has an answer of.
  template <typename Visit>
  void for_each_reply(Visit visit) const {
    if (last_move_ < 0) {
      return;
    }
    const std::array<Trigger, kTriggers> found = triggers();
    for (int place = 0; place < kTriggers; ++place) {
      for (const int kind : kRepliesTo[found[place]]) {
        if (kind != kNoReply) {
          visit(kind, find_replies(board_, last_move_ + kTriggerSteps<N>[place], to_move_, kind));
        }
      }
    }
  }

  // Takes away the mover's weights on a point until its pattern changes or its ko is over.
  void hide(Point point) { sampler_.hide(point, to_move_); }

  // Takes a pass or a legal move.
  void play(Point point) {
    const Point ko = board_.ko_point(to_move_);
    if (point == kPass) {
      board_.pass();
    } else {
      play_stone(point);
    }
    if (ko != kNoPoint) {
      reweigh(ko);
    }
    own_last_move_ = last_move_;
    last_move_ = point;
    to_move_ = opponent(to_move_);
  }

 private:
  static constexpr Pattern kNotEmpty = kPatternCount;

  void play_stone(Point point) {
    const int captured = board_.play(point, to_move_, [&](Point removed, Color color) {
      toggle_stone(removed, color);
      near_atari_.set(removed);
    });
    toggle_stone(point, to_move_);
    if (captured > 0) {
      // A capture can free any chain beside it from atari, wherever that chain's liberty is.
      const Bitboard<N> stale = std::exchange(near_atari_, {}) & board_.empty();
      stale.for_each([&](Point empty) { refresh_ataris(empty); });
    }
    unsigned in_atari = board_.liberty_count(point) == 1 ? 1U << 4 : 0;
    for (int side = 0; side < 4; ++side) {
      in_atari |= static_cast<unsigned>(board_.liberty_count(point + Grid<N>::kSides[side]) == 1)
                  << side;
    }
    for (; in_atari != 0; in_atari &= in_atari - 1) {
      refresh_ataris(
          board_.liberties(point + kTriggerSteps<N>[std::countr_zero(in_atari)]).first());
    }
  }

  // Adds a stone to the patterns, or takes it out again.
  void toggle_stone(Point point, Color color) {
    patterns_[point] ^= kNotEmpty;
    for (int direction = 0; direction < 8; ++direction) {
      patterns_[point + kAround<N>[direction]] ^= static_cast<Pattern>(stone_of(color))
                                                  << (2 * opposite_direction(direction));
    }
    sampler_.set_around(point, [&](Point near) { return policy_->weights(patterns_[near]); });
  }

  void refresh_ataris(Point point) {
    Pattern flags = 0;
    for (int side = 0; side < 4; ++side) {
      flags |= static_cast<Pattern>(board_.liberty_count(point + Grid<N>::kSides[side]) == 1)
               << side;
    }
    patterns_[point] = (patterns_[point] & kShapeMask) | flags << kAtariShift;
    if (flags != 0) {
      near_atari_.set(point);
    }
    reweigh(point);
  }

  void reweigh(Point point) { sampler_.set(point, policy_->weights(patterns_[point])); }

  Board<N> board_;
  PointMap<N, Pattern> patterns_;
  PointSampler<N> sampler_;
  Bitboard<N> near_atari_;
  const PlayoutPolicy* policy_;
  Color to_move_;
  Point last_move_ = kNoPoint;
  Point own_last_move_ = kNoPoint;
};

}  // namespace tobi
