#pragma once

#include "ai/network/evaluator.h"

namespace tobi {

inline constexpr int kSymmetries = 8;

constexpr Vertex turned(Vertex vertex, int symmetry, int size) {
  const int x = (symmetry & 1) != 0 ? size - 1 - vertex.x : vertex.x;
  const int y = (symmetry & 2) != 0 ? size - 1 - vertex.y : vertex.y;
  return (symmetry & 4) != 0 ? Vertex{y, x} : Vertex{x, y};
}

// Shows the network the board turned or mirrored, and calls `visit(vertex, policy, ownership)` for
// each point of the board as it was. The network's errors differ from one symmetry to the next.
template <typename Visit>
void evaluate_turned(Evaluator& evaluator, const NetworkInputs& inputs, Skill skill, int symmetry,
                     Visit visit) {
  const int size = inputs.size;
  const auto for_each_place = [&](auto use) {
    for (Vertex vertex{0, 0}; vertex.y < size; ++vertex.y) {
      for (vertex.x = 0; vertex.x < size; ++vertex.x) {
        use(vertex, turned(vertex, symmetry, size).index(size));
      }
    }
  };
  NetworkInputs view{.size = size};
  for_each_place(
      [&](Vertex vertex, int place) { view.planes[place] = inputs.planes[vertex.index(size)]; });
  NetworkOutputs outputs;
  evaluator.evaluate(view, skill, outputs);
  for_each_place([&](Vertex vertex, int place) {
    visit(vertex, outputs.policy[place], outputs.ownership[place]);
  });
}

}  // namespace tobi
