#include "ai/life/stake.h"

namespace tobi {
namespace {

// From -1 to 1: how firmly the owner holds the weakest point of its best way between the stones.
float link_strength(const GameBoard& board, const Ownership& ownership, const Stake::Link& link) {
  constexpr int kLevels = 10;
  PointSet way = board.stones(link.owner);
  if (!way.test(link.first) || !way.test(link.second)) {
    return -1;
  }
  for (int level = kLevels; level > -kLevels; --level) {
    const float strength = static_cast<float>(level) / kLevels;
    if (PointSet::of(link.first).flood(way).test(link.second)) {
      return strength;
    }
    link.area.for_each([&](Point point) {
      if (static_cast<float>(sign(link.owner)) * ownership[point] > strength - 1.0F / kLevels) {
        way.set(point);
      }
    });
  }
  return -1;
}

}  // namespace

Stake Stake::shown_in(const Frame& frame) const {
  Stake shown;
  for (const Part& part : parts) {
    shown.parts.push_back({frame.shown(part.points), part.weight});
  }
  if (link) {
    shown.link = {link->owner, frame.shown(link->first), frame.shown(link->second),
                  frame.shown(link->area)};
  }
  return shown;
}

float Stake::worth(const GameBoard& board, const Ownership& ownership) const {
  float sum =
      link ? static_cast<float>(sign(link->owner)) * link_strength(board, ownership, *link) : 0;
  for (const Part& part : parts) {
    part.points.for_each([&](Point point) { sum += part.weight * ownership[point]; });
  }
  return sum / 2;
}

float Stake::worth(const std::array<PointSet, 2>& areas) const {
  float sum = 0;
  if (link) {
    const PointSet way = areas[index(link->owner)] & link->area;
    const bool is_joined = (PointSet::of(link->first) & way).flood(way).test(link->second);
    sum = static_cast<float>(is_joined ? sign(link->owner) : -sign(link->owner));
  }
  for (const Part& part : parts) {
    sum += part.weight *
           static_cast<float>((areas[0] & part.points).count() - (areas[1] & part.points).count());
  }
  return sum / 2;
}

}  // namespace tobi
