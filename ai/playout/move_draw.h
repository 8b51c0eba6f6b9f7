#pragma once

#include "ai/playout/position.h"
#include "rules/random.h"

namespace tobi {

struct Proposal {
  static constexpr int kNoFeature = -1;

  Point point = kNoPoint;
  int feature = kNoFeature;  // From PlayoutFeatures; for a pattern, where its group starts.
};

// Draws proposals for one move from the playout policy. See PlayoutFeatures.
template <int N>
class MoveDraw {
 public:
  explicit MoveDraw(const Position<N>& position) : position_(position) {
    if (position.last_move() >= 0) {
      triggers_ = position.triggers();
    }
    for (int place = 0; place < kTriggers; ++place) {
      replies_[place] = position.policy().reply_weights(triggers_[place]);
      replies_total_ += replies_[place].back();
    }
  }

  // A pass when nothing is left. A kind of reply is drawn at most once, and a point comes no more
  // by its pattern once the position hides it.
  Proposal next(Random& random) {
    const PointSampler<N>& sampler = position_.sampler();
    const Color mover = position_.to_move();
    const auto beside_last = [&](Point point) { return sampler.beside_last_move(point, mover); };
    const auto anywhere = [&](Point point) { return sampler.anywhere(point, mover); };
    constexpr std::uint32_t kUnit = PlayoutPolicy::kBesideLastMoveUnit;
    const std::uint32_t own_factor = position_.policy().beside_own_move();

    const std::uint32_t last_end = kUnit * total_around(position_.last_move(), beside_last);
    const std::uint32_t anywhere_end = last_end + sampler.total(mover);
    const std::uint32_t own_end =
        anywhere_end + own_factor * total_around(position_.own_last_move(), anywhere);
    while (own_end + replies_total_ > 0) {
      const std::uint32_t ticket = random.below(own_end + replies_total_);
      if (ticket < last_end) {
        return {draw_around(position_.last_move(), ticket / kUnit, beside_last),
                PlayoutFeatures::kBesideLastMove};
      }
      if (ticket < anywhere_end) {
        return {sampler.draw(ticket - last_end, mover), PlayoutFeatures::kAnywhere};
      }
      if (ticket < own_end) {
        return {
            draw_around(position_.own_last_move(), (ticket - anywhere_end) / own_factor, anywhere),
            PlayoutFeatures::kBesideOwnMove};
      }
      if (const Proposal reply = draw_reply(ticket - own_end, random); reply.point != kNoPoint) {
        return reply;
      }
    }
    return {kPass};
  }

 private:
  template <typename WeightOf>
  static std::uint32_t total_around(Point center, WeightOf weight_of) {
    std::uint32_t total = 0;
    if (center >= 0) {
      for (const int step : kAround<N>) {
        total += weight_of(center + step);
      }
    }
    return total;
  }

  template <typename WeightOf>
  static Point draw_around(Point center, std::uint32_t ticket, WeightOf weight_of) {
    int direction = 0;
    std::uint32_t sum = 0;
    for (int i = 0; i < 7; ++i) {
      sum += weight_of(center + kAround<N>[i]);
      direction += sum <= ticket ? 1 : 0;
    }
    return center + kAround<N>[direction];
  }

  // Turning down a kind that has no point, and drawing again, gives the same odds as reading first.
  Proposal draw_reply(std::uint32_t ticket, Random& random) {
    int place = 0;
    std::uint32_t sum = 0;
    std::uint32_t passed = 0;
    for (int i = 0; i < kTriggers - 1; ++i) {
      sum += replies_[i].back();
      const std::uint32_t is_passed = sum <= ticket ? 1 : 0;
      place += static_cast<int>(is_passed);
      passed += replies_[i].back() & -is_passed;
    }
    PlayoutPolicy::ReplyWeights& weights = replies_[place];
    int choice = 0;
    for (int i = 0; i < kMostRepliesToTrigger - 1; ++i) {
      passed += weights[i];
      choice += passed <= ticket ? 1 : 0;
    }
    weights.back() -= weights[choice];
    replies_total_ -= std::exchange(weights[choice], 0);

    const int kind = kRepliesTo[triggers_[place]][choice];
    Bitboard<N> points =
        find_replies(position_.board(), position_.last_move() + kTriggerSteps<N>[place],
                     position_.to_move(), kind);
    if (points.none()) {
      return {};
    }
    for (std::uint32_t skipped = random.below(points.count()); skipped > 0; --skipped) {
      points.reset(points.first());
    }
    return {points.first(), PlayoutFeatures::kReply + kind};
  }

  const Position<N>& position_;
  std::array<Trigger, kTriggers> triggers_{};
  std::array<PlayoutPolicy::ReplyWeights, kTriggers> replies_{};
  std::uint32_t replies_total_ = 0;
};

}  // namespace tobi
