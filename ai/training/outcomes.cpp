#include "ai/training/outcomes.h"

#include <cmath>
#include <numeric>

#include "ai/playout/playout.h"
#include "ai/training/replay.h"

namespace tobi {
namespace {

constexpr int kPlayoutsToLabel = 16;

// A point that most playouts give to one side was that side's; the rest is their accidents.
float sharpened(float owner) {
  return std::abs(owner) > 0.5F ? std::copysign(1.0F, owner) : owner;
}

std::optional<Outcome> label(const Record& record, const PlayoutPolicy& policy) {
  std::vector<float> owner(static_cast<std::size_t>(record.size) * record.size);
  bool is_played_out = false;
  replay(record, policy, [&]<int N>(const Position<N>& position, std::size_t number) {
    is_played_out = number == record.moves.size();
    Playout<N> playout(number);
    for (int i = 0; is_played_out && i < kPlayoutsToLabel; ++i) {
      Position<N> end = position;
      end.set_last_moves(kNoPoint, kNoPoint);
      playout.run(end);
      add_ownership(end.board(), 1.0F / kPlayoutsToLabel, owner);
    }
    return true;
  });
  std::transform(owner.begin(), owner.end(), owner.begin(), sharpened);
  const double error = std::accumulate(owner.begin(), owner.end(), 0.0) - *record.black_lead;
  if (!is_played_out || std::abs(error) > 2 + record.size / 4.0) {
    return std::nullopt;
  }
  return Outcome{&record, std::move(owner)};
}

}  // namespace

std::vector<Outcome> label_outcomes(std::span<const Record> records, const PlayoutPolicy& policy) {
  std::vector<Outcome> outcomes;
  for (const Record& record : records) {
    if (record.black_lead && record.is_strong[0] && record.is_strong[1]) {
      if (std::optional<Outcome> outcome = label(record, policy)) {
        outcomes.push_back(std::move(*outcome));
      }
    }
  }
  return outcomes;
}

}  // namespace tobi
