#include "ai/life/local_board.h"

#include <algorithm>

#include "rules/life/benson.h"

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
  return tobi::pass_alive_zone(region_, stones(color), region_.all - stones(color), empty_,
                               safe_stones(color), region_.beside_safe[index(opponent(color))]);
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
