#pragma once

#include <span>

#include "ai/playout/playout_policy.h"
#include "ai/training/records.h"
#include "rules/board/area.h"

namespace tobi {

// A counted game between strong players, and who owned each point at its end.
struct Outcome {
  const Record* record;
  std::vector<float> owner;  // By Vertex::index: 1 for Black, -1 for White, between for neutral.
};

// The owners are model-labelled, by playouts from the last position. A game is left out unless they
// add up to about its recorded result.
std::vector<Outcome> label_outcomes(std::span<const Record> records, const PlayoutPolicy& policy);

// Adds `amount` for Black's area at the end of a playout, and takes it off for White's.
template <int N>
void add_ownership(const Board<N>& end, float amount, std::vector<float>& owner) {
  const auto area = areas(end);
  for (const Color color : {Color::kBlack, Color::kWhite}) {
    area[index(color)].for_each([&](Point point) {
      owner[Grid<N>::vertex(point).index(end.size())] += amount * static_cast<float>(sign(color));
    });
  }
}

}  // namespace tobi
