#include "ai/playout/playout_policy.h"

namespace tobi {
namespace {

constexpr std::array<LogWeight, PlayoutFeatures::kCount> kBuiltInWeights{
#include "ai/playout/playout_weights.inc"
};

// The integer that stands for a weight of one.
constexpr float kOne = 64;

std::uint32_t rounded(float weight, float largest) {
  return static_cast<std::uint32_t>(std::clamp(weight + 0.5F, 1.0F, largest));
}

}  // namespace

PlayoutPolicy::PlayoutPolicy(std::span<const LogWeight> weights)
    : by_pattern_(kPatternCount + 1),
      beside_own_move_(rounded(linear_weight(weights[PlayoutFeatures::kBesideOwnMove]), 256)) {
  const PatternClasses& classes = PatternClasses::instance();
  for (const Pattern pattern : classes.patterns()) {
    if (is_suicide(pattern) || spoils_own_eye(pattern)) {
      continue;
    }
    const int number = classes.class_of(pattern);
    const float anywhere = kOne * linear_weight(weights[PlayoutFeatures::kAnywhere + number]);
    const float beside = kOne * linear_weight(weights[PlayoutFeatures::kBesideLastMove + number]);
    const PackedWeights both =
        rounded(anywhere, 0xFFFF) | rounded(beside / kBesideLastMoveUnit, 0xFFFF) << 16;
    by_pattern_[pattern] |= both;
    by_pattern_[seen_by(pattern, Color::kWhite)] |= both << 32;
  }
  for (std::size_t trigger = 0; trigger < kRepliesTo.size(); ++trigger) {
    for (int i = 0; i < kMostRepliesToTrigger; ++i) {
      if (const int kind = kRepliesTo[trigger][i]; kind != kNoReply) {
        const float weight = kOne * linear_weight(weights[PlayoutFeatures::kReply + kind]);
        by_trigger_[trigger].back() += by_trigger_[trigger][i] = rounded(weight, 3e7F);
      }
    }
  }
  for (int kind = 0; kind < kSelfAtariKinds; ++kind) {
    chance_to_keep_[kind] = linear_weight(weights[PlayoutFeatures::kSelfAtari + kind]);
  }
}

const PlayoutPolicy& PlayoutPolicy::built_in() {
  static const PlayoutPolicy policy(kBuiltInWeights);
  return policy;
}

}  // namespace tobi
