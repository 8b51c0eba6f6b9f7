#pragma once

#include <span>
#include <vector>

#include "ai/playout/log_weight.h"
#include "ai/playout/pattern.h"
#include "ai/playout/replies.h"
#include "ai/tactics/self_atari.h"

namespace tobi {

// Where each group of learned playout weights starts.
//
// A playout draws from a softmax over proposals, and one move may be proposed several times: by
// its pattern anywhere, by its pattern beside the last move, by its pattern beside the mover's own
// last move, and as one of a reply's points, which share its weight. A self-atari is then kept only
// by a learned chance.
struct PlayoutFeatures {
  static constexpr int kAnywhere = 0;
  static constexpr int kBesideLastMove = kAnywhere + PatternClasses::kCount;
  static constexpr int kBesideOwnMove = kBesideLastMove + PatternClasses::kCount;
  static constexpr int kReply = kBesideOwnMove + 1;
  static constexpr int kSelfAtari = kReply + kReplyKinds;
  static constexpr int kCount = kSelfAtari + kSelfAtariKinds;
};

// The playout weights as integers, laid out for the playout loop.
class PlayoutPolicy {
 public:
  // Four weights of 16 bits: anywhere and beside the last move, for Black and then for White.
  // Zero means never.
  using PackedWeights = std::uint64_t;
  // Weights beside the last move are far larger, and are stored divided by this.
  static constexpr std::uint32_t kBesideLastMoveUnit = 16;

  explicit PlayoutPolicy(std::span<const LogWeight> weights);

  // With the weights that are compiled in.
  static const PlayoutPolicy& built_in();

  // Anything from kPatternCount up stands for a point that is not empty.
  PackedWeights weights(Pattern pattern) const {
    return by_pattern_[std::min(pattern, kPatternCount)];
  }
  // A factor on the weights for anywhere.
  std::uint32_t beside_own_move() const { return beside_own_move_; }
  // In the order of kRepliesTo, and then their sum.
  using ReplyWeights = std::array<std::uint32_t, kMostRepliesToTrigger + 1>;
  const ReplyWeights& reply_weights(Trigger trigger) const { return by_trigger_[trigger]; }
  float chance_to_keep(SelfAtari kind) const { return chance_to_keep_[static_cast<int>(kind)]; }

 private:
  std::vector<PackedWeights> by_pattern_;
  std::uint32_t beside_own_move_;
  std::array<ReplyWeights, kRepliesTo.size()> by_trigger_{};
  std::array<float, kSelfAtariKinds> chance_to_keep_{};
};

}  // namespace tobi
