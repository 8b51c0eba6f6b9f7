#include "ai/network/opinion.h"

#include "ai/network/symmetry.h"

namespace tobi {

Opinion network_opinion(const Network& network, const Game& game, Color color, Skill skill,
                        int symmetries) {
  NetworkInputs inputs;
  describe_position(game.board(), color, recent_moves<kMaxBoardSize>(game, color), inputs);
  const std::vector<float> zeros(static_cast<std::size_t>(game.size()) * game.size());
  Opinion opinion{zeros, zeros};
  Evaluator evaluator(network);
  const float share = 1 / static_cast<float>(symmetries);
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    evaluate_turned(evaluator, inputs, skill, symmetry,
                    [&](Vertex vertex, float policy, float owner) {
                      opinion.policy[vertex.index(game.size())] += share * policy;
                      opinion.ownership[vertex.index(game.size())] += share * owner;
                    });
  }
  return opinion;
}

}  // namespace tobi
