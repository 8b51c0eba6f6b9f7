#include "ai/training/balancing.h"

#include <cmath>
#include <numeric>

#include "ai/cpu/vector_path.h"
#include "ai/playout/move_chooser.h"
#include "ai/playout/playout.h"
#include "ai/training/pattern_families.h"
#include "ai/training/replay.h"

namespace tobi {
namespace {

constexpr int kPlayouts = 12;
constexpr int kPointsInStep = 12'000;
constexpr float kFirstBalancingRate = 0.35F;
constexpr float kLastBalancingRate = 0.05F;
// Scales the gradients against AdaGrad's starting sum, so that rare patterns hardly move.
constexpr float kGradientScale = 0.01F;
// A move gets credit only for the points this near to it, which removes most of the noise.
constexpr int kReach = 3;

// One playout. The gradient of a move's log probability is estimated as its features less those of
// a second draw from the same position.
struct Trace {
  struct Use {
    int feature;
    int place;  // By Vertex::index.
    float sign;
  };

  std::vector<Use> uses;
  std::vector<float> owner;
};

template <int N>
void note(const Position<N>& position, Proposal proposal, float sign, Trace& trace) {
  if (proposal.feature == Proposal::kNoFeature) {
    return;
  }
  const int place = Grid<N>::vertex(proposal.point).index(position.board().size());
  const auto use = [&](int feature) { trace.uses.push_back({feature, place, sign}); };
  const int pattern = PatternClasses::instance().class_of(
      seen_by(position.patterns()[proposal.point], position.to_move()));
  if (proposal.feature == PlayoutFeatures::kBesideOwnMove) {
    use(PlayoutFeatures::kAnywhere + pattern);
  }
  use(proposal.feature + (proposal.feature < PlayoutFeatures::kBesideOwnMove ? pattern : 0));
  if (const SelfAtari kind = position.self_atari(proposal.point); kind != SelfAtari::kNone) {
    use(PlayoutFeatures::kSelfAtari + static_cast<int>(kind));
  }
}

template <int N>
void trace_playout(Position<N> position, Random& random, Trace& trace) {
  trace.uses.clear();
  MoveChooser<N> chooser;
  for (int moves = 0, passes = 0; passes < 2 && moves < Playout<N>::kMostMoves; ++moves) {
    Proposal played = chooser.choose(position, random);
    Proposal other = chooser.choose(position, random);
    // The first draw hides moves from the second, so neither may always be the one played.
    if (random.below(2) == 0) {
      std::swap(played, other);
    }
    if (played.feature != Proposal::kNoFeature && other.feature != Proposal::kNoFeature) {
      note(position, played, 1, trace);
      note(position, other, -1, trace);
    }
    position.play(played.point);
    passes = played.point == kPass ? passes + 1 : 0;
  }
  const int size = position.board().size();
  trace.owner.assign(static_cast<std::size_t>(size) * size, 0);
  add_ownership(position.board(), 1, trace.owner);
}

// Each value becomes the sum of the square round it.
void blur(std::vector<float>& values, int size) {
  std::vector<float> summed(values.size());
  for (int pass = 0; pass < 2; ++pass) {
    for (int y = 0; y < size; ++y) {
      for (int x = 0; x < size; ++x) {
        float sum = 0;
        for (int near = std::max(0, x - kReach); near <= std::min(size - 1, x + kReach); ++near) {
          sum += values[y * size + near];
        }
        summed[x * size + y] = sum;  // Transposed, so that the second pass sums the columns.
      }
    }
    values.swap(summed);
  }
}

// Each playout is compared with the mean of the others, which keeps the gradient unbiased.
void add_gradients(const std::array<Trace, kPlayouts>& traces, const Outcome& outcome,
                   SoftmaxModel& model) {
  std::vector<float> total(outcome.owner.size());
  for (const Trace& trace : traces) {
    std::transform(total.begin(), total.end(), trace.owner.begin(), total.begin(), std::plus());
  }
  std::vector<float> credit(total.size());
  for (const Trace& trace : traces) {
    for (std::size_t place = 0; place < total.size(); ++place) {
      const float others = (total[place] - trace.owner[place]) / (kPlayouts - 1);
      credit[place] = (outcome.owner[place] - others) * (trace.owner[place] - others);
    }
    blur(credit, outcome.record->size);
    for (const Trace::Use& use : trace.uses) {
      model.add_gradient(use.feature, kGradientScale * use.sign * credit[use.place]);
    }
  }
}

// Calls `visit` with a random position from after the opening, when fights have a shape.
template <typename Visit>
void visit_a_position(const Outcome& outcome, const PlayoutPolicy& policy, Random& random,
                      Visit visit) {
  const std::size_t moves = outcome.record->moves.size();
  const std::size_t wanted = moves - random.below(moves * 3 / 4 + 1);
  replay(*outcome.record, policy, [&](const auto& position, std::size_t number) {
    if (number == wanted) {
      visit(position);
    }
    return number < wanted;
  });
}

// One parameter makes a whole group of patterns sharper or flatter.
void share_sharpness(SoftmaxModel& model, std::span<const LogWeight> weights, int group) {
  const int sharpness = model.add_parameter();
  for (int feature = group; feature < group + PatternClasses::kCount; ++feature) {
    model.share(feature, sharpness, 0.3F * kNatsInStep * static_cast<float>(weights[feature]));
  }
}

}  // namespace

std::vector<LogWeight> balance(std::span<const LogWeight> weights,
                               std::span<const Outcome> outcomes, int steps) {
  SoftmaxModel model(weights);
  share_among_playout_patterns(model);
  share_sharpness(model, weights, PlayoutFeatures::kAnywhere);
  share_sharpness(model, weights, PlayoutFeatures::kBesideLastMove);
  // Small boards get half of the positions, however few their games.
  std::array<std::vector<const Outcome*>, 2> by_size;
  for (const Outcome& outcome : outcomes) {
    by_size[outcome.record->size > 13 ? 1 : 0].push_back(&outcome);
  }
  Random random(1);
  std::array<Trace, kPlayouts> traces;
  for (int step = 0; step < steps && !outcomes.empty(); ++step) {
    const PlayoutPolicy policy(model.log_weights());
    for (std::size_t points = 0; points < kPointsInStep;) {
      const std::vector<const Outcome*>& games = by_size[random.below(2)];
      if (games.empty()) {
        continue;
      }
      const Outcome& outcome = *games[random.below(games.size())];
      visit_a_position(outcome, policy, random, [&](const auto& position) {
        for (Trace& trace : traces) {
          vectorised([&] { trace_playout(position, random, trace); });
        }
      });
      add_gradients(traces, outcome, model);
      points += outcome.owner.size();
    }
    model.step(
        std::lerp(kFirstBalancingRate, kLastBalancingRate, static_cast<float>(step) / steps));
  }
  return model.log_weights();
}

double ownership_error(std::span<const LogWeight> weights, std::span<const Outcome> outcomes) {
  constexpr int kPositionsInGame = 4;
  const PlayoutPolicy policy(weights);
  Random random(2);
  double sum = 0;
  std::size_t points = 0;
  for (std::size_t i = 0; i < kPositionsInGame * outcomes.size(); ++i) {
    const Outcome& outcome = outcomes[i / kPositionsInGame];
    // The product of two independent estimates of the error has no bias from their noise.
    std::array errors{outcome.owner, outcome.owner};
    visit_a_position(outcome, policy, random, [&]<int N>(const Position<N>& position) {
      Playout<N> playout(i);
      for (int run = 0; run < 2 * kPlayouts; ++run) {
        Position<N> end = position;
        playout.run(end);
        add_ownership(end.board(), -1.0F / kPlayouts, errors[run % 2]);
      }
    });
    sum += std::inner_product(errors[0].begin(), errors[0].end(), errors[1].begin(), 0.0);
    points += outcome.owner.size();
  }
  return sum / static_cast<double>(std::max<std::size_t>(points, 1));
}

}  // namespace tobi
