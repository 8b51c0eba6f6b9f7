#include "ai/life/liberty_count.h"

#include <algorithm>
#include <array>

namespace tobi {
namespace {

// The moves that it takes to capture a chain with an empty dead eye of so many points.
constexpr std::array kMovesForEye{0, 1, 2, 3, 5, 8, 12, 17};
constexpr int kLargestSmallEye = 3;
constexpr int kMostRoomToRead = 5;

struct RaceSide {
  int own_liberties;
  int eye_class;  // The larger eye gets the shared liberties. Small ones are all alike.
};

// A chain that lives by its eye alone, if only in seki, outlasts any other.
constexpr RaceSide kAliveAlone{100, 100};

// A vital point touches all of it, but for the far corner of one square.
bool is_dead_shape(const LocalRegion& region, const Spots& shape) {
  bool is_dead = shape.none();
  shape.for_each([&](Spot vital) {
    const Spots arms = region.neighbors[vital] & shape;
    const Spots corner = shape - arms - Spots::of(vital);
    is_dead |=
        corner.none() || (corner.count() == 1 && (region.adjacent(corner) & arms).count() == 2);
  });
  return is_dead;
}

// Whether the invader can fill all but one point of an eye in a dead shape. The owner may pass, or
// take points away while it keeps `least_room` of them empty.
bool is_dead_eye(const LocalRegion& region, const Spots& eye, const Spots& invaders,
                 bool invader_starts, int least_room) {
  const Spots room = eye - invaders;
  if (region.flood(Spots::of(eye.first()), eye) != eye) {
    return false;
  }
  if (room.count() == 1) {
    return is_dead_shape(region, invaders);
  }
  for (Spots rest = room; rest.any() && (invader_starts || room.count() > least_room);
       rest.reset(rest.first())) {
    const Spots move = Spots::of(rest.first());
    if (invader_starts ? is_dead_eye(region, eye, invaders | move, false, least_room)
                       : !is_dead_eye(region, eye - move, invaders, true, least_room)) {
      return invader_starts;
    }
  }
  return !invader_starts && is_dead_eye(region, eye, invaders, true, least_room);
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
  const Spots invaders = eye & weak;
  if ((eye - invaders).count() > kMostRoomToRead) {
    return std::nullopt;
  }
  // With no liberties outside, the owner cannot fill the last but one inside. An eye with a point
  // away from the chain may die by a throw-in or a ko.
  if (eye.any() && !is_dead_eye(region, eye, invaders, true, 2)) {
    const bool is_sound = chain.liberty_count > 1 && (eye - invaders - chain.liberties).none();
    return is_sound ? std::optional(kAliveAlone) : std::nullopt;
  }
  if ((region.adjacent(chain.stones) & (weak - eye)).any() || !are_plain(board, chain, outside) ||
      (eye.any() && !is_dead_eye(region, eye, invaders, false, 1))) {
    return std::nullopt;
  }
  return RaceSide{outside.count() + kMovesForEye[eye.count()] - invaders.count(),
                  eye.none() ? 0 : std::max(eye.count(), kLargestSmallEye)};
}

}  // namespace

std::optional<bool> wins_by_liberties(const LocalBoard& board, Spot attacker, Spot target) {
  const LocalRegion& region = board.region();
  const LocalBoard::Chain& own = board.chain(attacker);
  const LocalBoard::Chain& other = board.chain(target);
  const Spots shared = own.liberties & other.liberties;
  const std::optional<RaceSide> defence = count_side(board, other, own);
  if (defence && defence->eye_class == kAliveAlone.eye_class) {
    return false;
  }
  if (!defence || (region.adjacent(shared) - shared - own.stones - other.stones).any() ||
      (shared & (region.beside_safe[0] | region.beside_safe[1])).any()) {
    return std::nullopt;
  }
  const std::optional<RaceSide> attack =
      own.is_safe() ? kAliveAlone : count_side(board, own, other);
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
