#include "ai/training/fight_sample.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tobi {

FightSample::FightSample(const FightPosition& position)
    : width(position.fight().window.width),
      height(position.fight().window.height),
      mode(position.fight().roles(position.mover(), position.fight().threats_used)) {
  NetworkInputs inputs;
  position.fight().describe(position.board(), position.mover(), inputs);
  for (int place = 0; place < width * height; ++place) {
    planes[place] = inputs.planes[place];
    chains[place] = static_cast<std::uint8_t>(inputs.chains.part[place]);
    groups[place] = static_cast<std::uint8_t>(inputs.groups.part[place]);
  }
}

void FightSample::add_move(const Fight& fight, Vertex move, float share) {
  const float steps = std::round(UINT8_MAX * share);
  if (move.is_pass()) {
    pass = steps;
  } else if (fight.area.test(GameGrid::point(move))) {
    policy[fight.window.place(move)] = static_cast<std::uint8_t>(steps);
  }
}

void FightSample::set_owner(const Fight& fight, const PointSet& points, float owner) {
  (points & fight.area).for_each([&](Point point) {
    ownership[fight.window.place(GameGrid::vertex(point))] =
        static_cast<std::int8_t>(std::lround(INT8_MAX * owner));
  });
}

void FightSample::set_owners(const FightPosition& position, const std::array<PointSet, 2>& end) {
  const Fight& fight = position.fight();
  const Color mover = position.mover();
  for (const Color color : kColors) {
    set_owner(fight, end[index(color)] - position.board().stones(color), color == mover ? 1 : -1);
  }
  const float total = std::accumulate(odds.begin(), odds.end(), 0.0F);
  if (total > 0) {
    set_owner(fight, fight.stones | fight.others, 2 * fight.worth(odds, mover) / total - 1);
  }
}

}  // namespace tobi
