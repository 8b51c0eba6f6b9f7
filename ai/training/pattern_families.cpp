#include "ai/training/pattern_families.h"

#include <map>

#include "ai/playout/playout_policy.h"

namespace tobi {
namespace {

// A kind of likeness, and what the family has in common.
using Family = std::pair<int, int>;

std::array<Family, 3> families_of(Pattern pattern) {
  // The sides as a bag, each weighing a power of five.
  constexpr std::array kSideWeights{0, 1, 5, 25};
  int sides = 0;
  for (int side = 0; side < 4; ++side) {
    sides += kSideWeights[static_cast<int>(cell_at(pattern, side))];
  }
  const int tactic = (has_side_in_atari(pattern, Color::kBlack) ? 1 : 0) +
                     (has_side_in_atari(pattern, Color::kWhite) ? 2 : 0);
  return {{{0, PatternClasses::instance().class_of(pattern & kShapeMask)},
           {1, sides * 4 + tactic},
           {2, tactic}}};
}

}  // namespace

void share_among_patterns(SoftmaxModel& model, int group, std::initializer_list<int> followers) {
  const PatternClasses& classes = PatternClasses::instance();
  std::map<Family, int> parameters;
  std::vector<bool> is_done(PatternClasses::kCount);
  for (const Pattern pattern : classes.patterns()) {
    const int number = classes.class_of(pattern);
    if (is_done[number]) {
      continue;
    }
    is_done[number] = true;
    for (const Family& family : families_of(pattern)) {
      if (!parameters.contains(family)) {
        parameters[family] = model.add_parameter();
      }
      model.share(group + number, parameters[family]);
      for (const int follower : followers) {
        model.share(follower + number, parameters[family]);
      }
    }
    for (const int follower : followers) {
      model.share(follower + number, group + number);
    }
  }
}

void share_among_playout_patterns(SoftmaxModel& model) {
  share_among_patterns(model, PlayoutFeatures::kAnywhere, {PlayoutFeatures::kBesideLastMove});
  share_among_patterns(model, PlayoutFeatures::kBesideLastMove, {});
}

}  // namespace tobi
