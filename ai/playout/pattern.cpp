#include "ai/playout/pattern.h"

#include <algorithm>

namespace tobi {
namespace {

// Where each direction goes.
using Permutation = std::array<int, 8>;
constexpr Permutation kMirror{0, 2, 1, 3, 5, 4, 7, 6};
constexpr Permutation kTranspose{1, 0, 3, 2, 4, 6, 5, 7};

bool is_in_atari(Pattern pattern, int side) {
  return (pattern >> (kAtariShift + side) & 1U) != 0;
}

Pattern permuted(Pattern pattern, const Permutation& permutation) {
  Pattern result = 0;
  for (int direction = 0; direction < 8; ++direction) {
    result |= static_cast<Pattern>(cell_at(pattern, direction)) << (2 * permutation[direction]);
  }
  for (int side = 0; side < 4; ++side) {
    result |= static_cast<Pattern>(is_in_atari(pattern, side)) << (kAtariShift + permutation[side]);
  }
  return result;
}

// Leaves out the 1x1 board, where nothing can be played.
bool has_straight_edges(Pattern shape) {
  const auto is_edge = [&](int direction) { return cell_at(shape, direction) == Cell::kEdge; };
  for (int diagonal = 0; diagonal < 4; ++diagonal) {
    const auto [first, second] = kSidesOfDiagonal[diagonal];
    if (is_edge(4 + diagonal) != (is_edge(first) || is_edge(second))) {
      return false;
    }
  }
  return !(is_edge(0) && is_edge(3)) && !(is_edge(1) && is_edge(2));
}

bool only_stones_are_in_atari(Pattern pattern) {
  for (int side = 0; side < 4; ++side) {
    const Cell cell = cell_at(pattern, side);
    if (is_in_atari(pattern, side) && cell != Cell::kBlack && cell != Cell::kWhite) {
      return false;
    }
  }
  return true;
}

bool is_eye_but_for(Pattern pattern, int most_empty_sides) {
  if (pattern > kShapeMask || sides_with(pattern, Cell::kWhite) != 0 ||
      std::popcount(sides_with(pattern, Cell::kEmpty)) > most_empty_sides) {
    return false;
  }
  const int enemy_diagonals = std::popcount(sides_with(pattern >> 8, Cell::kWhite));
  return enemy_diagonals < (sides_with(pattern, Cell::kEdge) != 0 ? 1 : 2);
}

}  // namespace

bool is_suicide(Pattern pattern) {
  for (int side = 0; side < 4; ++side) {
    const Cell cell = cell_at(pattern, side);
    if (cell == Cell::kEmpty ||
        cell == (is_in_atari(pattern, side) ? Cell::kWhite : Cell::kBlack)) {
      return false;
    }
  }
  return true;
}

bool is_own_eye(Pattern pattern) {
  return is_eye_but_for(pattern, 0);
}

bool spoils_own_eye(Pattern pattern) {
  return is_eye_but_for(pattern, 1);
}

const PatternClasses& PatternClasses::instance() {
  static const PatternClasses classes;
  return classes;
}

PatternClasses::PatternClasses() : class_of_(kPatternCount) {
  int classes = 1;
  for (Pattern shape = 0; shape <= kShapeMask; ++shape) {
    if (!has_straight_edges(shape)) {
      continue;
    }
    for (Pattern pattern = shape; pattern < kPatternCount; pattern += 1U << kAtariShift) {
      if (only_stones_are_in_atari(pattern) && class_of_[pattern] == 0) {
        add_class(pattern, classes++);
      }
    }
  }
}

void PatternClasses::add_class(Pattern pattern, int number) {
  // Mirroring and transposing in turn goes through all eight images.
  for (int image = 0; image < 8; ++image) {
    if (class_of_[pattern] == 0) {
      class_of_[pattern] = static_cast<std::uint16_t>(number);
      patterns_.push_back(pattern);
    }
    pattern = permuted(pattern, image % 2 == 0 ? kMirror : kTranspose);
  }
}

}  // namespace tobi
