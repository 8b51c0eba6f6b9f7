#pragma once

#include <array>
#include <cstdint>

#include "ai/life/local_region.h"

namespace tobi {

using LocalStones = std::array<Spots, 2>;  // By colour.

// The chains of one position in a LocalRegion. A chain that touches a safe stone is safe itself.
class LocalBoard {
 public:
  struct Chain {
    Spots stones;
    Spots around;
    Spots liberties;
    int liberty_count;  // kSafe for a safe chain.
    Color color;

    bool is_safe() const { return liberty_count == kSafe; }
  };

  // What a stone on an empty spot would do.
  struct Effect {
    Spots captured;
    int size;
    int liberty_count;  // Exact up to two.
  };

  static constexpr int kSafe = kMaxSpots;

  LocalBoard(const LocalRegion& region, const LocalStones& stones)
      : region_(region), stones_(stones), empty_(region.all - stones[0] - stones[1]) {
    for (const Color color : kColors) {
      for (Spots rest = stones[index(color)]; rest.any();) {
        rest -= add_chain(rest.first(), color);
      }
    }
  }

  const LocalRegion& region() const { return region_; }
  const Spots& stones(Color color) const { return stones_[index(color)]; }
  const Spots& empty() const { return empty_; }
  const Spots& safe_stones(Color color) const { return safe_[index(color)]; }
  const Chain& chain(Spot stone) const { return chains_[chain_of_[stone]]; }

  template <typename Visit>
  void for_each_chain(Spots among, Visit visit) const {
    for (among -= empty_; among.any();) {
      const Chain& next = chain(among.first());
      among -= next.stones;
      visit(next);
    }
  }

  Effect effect(Spot move, Color color) const {
    Effect result{{}, 1, region_.beside_safe[index(color)].test(move) ? kSafe : 0};
    Spots around = region_.neighbors[move];
    for_each_chain(around, [&](const Chain& neighbor) {
      if (neighbor.color == color) {
        around |= neighbor.around;
        result.size += neighbor.stones.count();
        result.liberty_count += neighbor.is_safe() ? kSafe : 0;
      } else if (neighbor.liberty_count == 1) {
        result.captured |= neighbor.stones;
      }
    });
    around.reset(move);
    result.liberty_count += (around & (empty_ | result.captured)).count();
    return result;
  }

  // Benson's test. The stones that pass it, safe ones among them, and their eyes.
  Spots pass_alive_zone(Color color) const;
  // Widens a relevance zone so that a stone on `move`, of either colour, has the same effect in
  // every position that agrees with this one on the zone.
  void widen_for_move(Spots& zone, Spot move) const;
  // Widens it so that no move outside it captures a stone of `color` inside it.
  void widen_for_liberties(Spots& zone, Color color) const;

 private:
  Spots add_chain(Spot stone, Color color) {
    Chain& added = chains_[chain_count_];
    added = {Spots::of(stone), {}, {}, 0, color};
    for (Spots fresh = added.stones; fresh.any(); added.stones |= fresh) {
      fresh.for_each([&](Spot spot) {
        added.around |= region_.neighbors[spot];
        chain_of_[spot] = chain_count_;
      });
      fresh = (added.around & stones_[index(color)]) - added.stones;
    }
    added.around -= added.stones;
    added.liberties = added.around & empty_;
    added.liberty_count = added.liberties.count();
    if ((added.stones & region_.beside_safe[index(color)]).any()) {
      added.liberty_count = kSafe;
      safe_[index(color)] |= added.stones;
    }
    ++chain_count_;
    return added.stones;
  }

  const LocalRegion& region_;
  LocalStones stones_;
  Spots empty_;
  LocalStones safe_;
  std::uint8_t chain_count_ = 0;
  std::array<std::uint8_t, kMaxSpots> chain_of_;
  // In a union, so that only those in use are ever written.
  union {
    std::array<Chain, kMaxSpots> chains_;  // NOLINT(readability-identifier-naming)
  };
};

}  // namespace tobi
