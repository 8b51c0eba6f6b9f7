#pragma once

#include <optional>
#include <vector>

#include "ai/life/frame.h"

namespace tobi {

// What a local fight is about. Winning all of it is worth 1 more than losing it.
struct Stake {
  // Points to be owned, each worth `weight`.
  struct Part {
    PointSet points;
    float weight;
  };

  // Stones of `owner` to be joined through `area`.
  struct Link {
    Color owner;
    Point first;
    Point second;
    PointSet area;
  };

  void add(const PointSet& points, float total_weight) {
    parts.push_back({points, total_weight / static_cast<float>(std::max(points.count(), 1))});
  }

  Stake shown_in(const Frame& frame) const;
  // For Black, centred on 0: by the network's ownership, and at the end of a playout.
  float worth(const GameBoard& board, const Ownership& ownership) const;
  float worth(const std::array<PointSet, 2>& areas) const;

  std::vector<Part> parts;
  std::optional<Link> link;
};

}  // namespace tobi
