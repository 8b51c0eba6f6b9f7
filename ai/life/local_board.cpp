#include "ai/life/local_board.h"

#include <algorithm>
#include <vector>

namespace tobi {
namespace {

// Adds the chain, with `wanted` of its liberties, counting those that the zone has.
void add_with_liberties(Spots& zone, const LocalBoard::Chain& chain, int wanted) {
  zone |= chain.stones;
  if (chain.is_safe()) {
    return;
  }
  for (int count = (chain.liberties & zone).count(); count < std::min(wanted, chain.liberty_count);
       ++count) {
    zone.set((chain.liberties - zone).first());
  }
}

}  // namespace

Spots LocalBoard::pass_alive_zone(Color color) const {
  const Spots gaps = region_.all - stones(color);
  // Only a space whose empty spots all touch the stones can be vital to a chain.
  const Spots spoilers = (empty_ - region_.adjacent(stones(color))) |
                         (region_.beside_safe[index(opponent(color))] & gaps);
  Spots rest = gaps - region_.flood(spoilers, gaps);
  if ((rest & empty_).count() < 2) {
    return {};
  }
  struct Eye {
    Spots space;
    Spots border;
  };
  std::vector<Eye> eyes;
  for (; rest.any(); rest -= eyes.back().space) {
    const Spots space = region_.flood(Spots::of(rest.first()), rest);
    eyes.push_back({space, region_.adjacent(space) - space});
  }
  Spots alive = stones(color);
  for (Spots before; before != alive;) {
    before = alive;
    for_each_chain(before - safe_stones(color), [&](const Chain& tested) {
      const auto is_vital = [&](const Eye& eye) {
        return (eye.border & tested.stones).any() &&
               ((eye.space & empty_) - tested.liberties).none();
      };
      if (std::ranges::count_if(eyes, is_vital) < 2) {
        alive -= tested.stones;
      }
    });
    std::erase_if(eyes, [&](const Eye& eye) { return (eye.border - alive).any(); });
  }
  for (const Eye& eye : eyes) {
    alive |= eye.space;
  }
  return alive;
}

void LocalBoard::widen_for_move(Spots& zone, Spot move) const {
  zone.set(move);
  zone |= region_.neighbors[move];
  for_each_chain(region_.neighbors[move], [&](const Chain& neighbor) {
    add_with_liberties(zone, neighbor, 2);
    if (neighbor.liberty_count == 1) {
      zone |= neighbor.around;
    }
  });
}

void LocalBoard::widen_for_liberties(Spots& zone, Color color) const {
  for_each_chain(zone & stones(color),
                 [&](const Chain& inside) { add_with_liberties(zone, inside, 1); });
}

}  // namespace tobi
