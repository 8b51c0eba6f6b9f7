#include "ai/life/liberty_count.h"

#include <algorithm>
#include <array>

namespace tobi {
namespace {

// The moves that it takes to capture a chain with an empty dead eye of so many points.
constexpr std::array kMovesForEye{0, 1, 2, 3, 5, 8, 12};
constexpr int kLargestSmallEye = 3;

struct RaceSide {
  int own_liberties;
  int eye_class;  // The larger eye gets the shared liberties. Small ones are all alike.
};

// Whether the invader's stones can grow into a dead shape that leaves one point of the eye.
bool is_dead_eye(const LocalRegion& region, const Spots& eye, const Spots& invaders) {
  bool is_dead = eye.count() <= 2;
  eye.for_each([&](Spot vital) {
    const Spots arms = region.neighbors[vital] & eye;
    const Spots corner = eye - arms - Spots::of(vital);
    const Spots square = region.adjacent(corner) & arms;
    if (corner.none()) {
      is_dead |= invaders.test(vital);
    } else if (corner.count() == 1 && square.count() == 2) {
      is_dead |= arms == square || (invaders.test(vital) && (eye - square - invaders).any());
    }
  });
  return is_dead;
}

// The enemy can fill each of them at once, and the chain gains nothing by playing there.
bool are_plain(const LocalBoard& board, const LocalBoard::Chain& chain, const Spots& outside) {
  const LocalRegion& region = board.region();
  const Spots& wall = board.safe_stones(opponent(chain.color));
  const Spots by_wall = region.adjacent(wall) | region.beside_safe[index(opponent(chain.color))];
  const Spots beyond = region.adjacent(outside) - outside - chain.stones - wall;
  const Spots by_friends = region.adjacent(board.stones(chain.color) - chain.stones) |
                           region.beside_safe[index(chain.color)];
  bool can_extend = false;
  outside.for_each([&](Spot spot) { can_extend |= (region.neighbors[spot] & beyond).count() > 1; });
  return !can_extend && (outside - by_wall).none() && (beyond - board.empty()).none() &&
         ((outside | beyond) & by_friends).none();
}

std::optional<RaceSide> count_side(const LocalBoard& board, const LocalBoard::Chain& chain,
                                   const LocalBoard::Chain& rival) {
  const LocalRegion& region = board.region();
  const Color enemy = rival.color;
  const Spots weak = board.stones(enemy) - board.safe_stones(enemy) - rival.stones;
  const Spots open = board.empty() | weak;
  const Spots exits = region.adjacent(region.all - open - chain.stones) | region.beside_safe[0] |
                      region.beside_safe[1];
  const Spots eye = region.flood(chain.liberties, open) - region.flood(exits & open, open);
  const Spots outside = chain.liberties - rival.liberties - eye;
  if (eye.count() >= std::ssize(kMovesForEye) ||
      (region.adjacent(chain.stones) & (weak - eye)).any() || !are_plain(board, chain, outside)) {
    return std::nullopt;
  }
  if (eye.none()) {
    return RaceSide{outside.count(), 0};
  }
  if (region.flood(Spots::of(eye.first()), eye) != eye || !is_dead_eye(region, eye, eye & weak)) {
    return std::nullopt;
  }
  return RaceSide{outside.count() + kMovesForEye[eye.count()] - (eye & weak).count(),
                  std::max(eye.count(), kLargestSmallEye)};
}

}  // namespace

std::optional<bool> wins_by_liberties(const LocalBoard& board, Spot attacker, Spot target) {
  const LocalRegion& region = board.region();
  const LocalBoard::Chain& own = board.chain(attacker);
  const LocalBoard::Chain& other = board.chain(target);
  const Spots shared = own.liberties & other.liberties;
  if (own.is_safe() || (region.adjacent(shared) - shared - own.stones - other.stones).any() ||
      (shared & (region.beside_safe[0] | region.beside_safe[1])).any()) {
    return std::nullopt;
  }
  const std::optional<RaceSide> defence = count_side(board, other, own);
  const std::optional<RaceSide> attack = defence ? count_side(board, own, other) : std::nullopt;
  if (!attack) {
    return std::nullopt;
  }
  // Those that the attacker must fill; without eyes, the last one captures.
  int to_fill = attack->eye_class > defence->eye_class ? -shared.count() : shared.count();
  if (attack->eye_class == 0 && defence->eye_class == 0 && to_fill > 0) {
    --to_fill;
  }
  const int lead = attack->own_liberties - defence->own_liberties - to_fill;
  return lead != 0 ? std::optional(lead > 0) : std::nullopt;
}

}  // namespace tobi
