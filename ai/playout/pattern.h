#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/board/board.h"

namespace tobi {

// The 3x3 surroundings of an empty point: a Cell in two bits for each of the four sides and then
// the four diagonals, in Grid's order, and above them a bit for each side whose chain is in atari.
using Pattern = std::uint32_t;

inline constexpr int kAtariShift = 16;
inline constexpr Pattern kShapeMask = (1U << kAtariShift) - 1;
inline constexpr Pattern kPatternCount = 1U << (kAtariShift + 4);

template <int N>
inline constexpr std::array<int, 8> kAround{
    Grid<N>::kSides[0],     Grid<N>::kSides[1],     Grid<N>::kSides[2],     Grid<N>::kSides[3],
    Grid<N>::kDiagonals[0], Grid<N>::kDiagonals[1], Grid<N>::kDiagonals[2], Grid<N>::kDiagonals[3]};

inline constexpr std::array<std::array<int, 2>, 4> kSidesOfDiagonal{
    {{0, 1}, {0, 2}, {3, 1}, {3, 2}}};

constexpr int opposite_direction(int direction) {
  return direction ^ 3;
}

constexpr Cell cell_at(Pattern pattern, int direction) {
  return static_cast<Cell>(pattern >> (2 * direction) & 3U);
}

// The lower bit of each side that holds `cell`.
constexpr Pattern sides_with(Pattern pattern, Cell cell) {
  constexpr Pattern kLowerBits = 0x55;
  const Pattern differences = pattern ^ (kLowerBits * static_cast<Pattern>(cell));
  return ~(differences | differences >> 1) & kLowerBits;
}

constexpr bool has_side_in_atari(Pattern pattern, Color color) {
  const Pattern flags = pattern >> kAtariShift;
  const Pattern spread = (flags & 1U) | (flags & 2U) << 1 | (flags & 4U) << 2 | (flags & 8U) << 3;
  return (spread & sides_with(pattern, stone_of(color))) != 0;
}

// Swaps the colours, if need be, so that `mover` is Black.
constexpr Pattern seen_by(Pattern pattern, Color mover) {
  const Pattern stones = (pattern ^ pattern >> 1) & 0x5555U;
  return mover == Color::kBlack ? pattern : pattern ^ (stones * 3);
}

// These three take Black as the mover.
bool is_suicide(Pattern pattern);
// A one-point eye that the opponent's diagonal stones do not make false.
bool is_own_eye(Pattern pattern);
// An own eye, or a point that a stone on its one empty side would make one.
bool spoils_own_eye(Pattern pattern);

// Numbers the patterns that can occur, with one number for all turns and mirror images.
class PatternClasses {
 public:
  static constexpr int kCount = 7456;

  static const PatternClasses& instance();

  // A pattern that cannot occur is in class 0.
  int class_of(Pattern pattern) const { return class_of_[pattern]; }
  const std::vector<Pattern>& patterns() const { return patterns_; }

 private:
  PatternClasses();
  void add_class(Pattern pattern, int number);

  std::vector<std::uint16_t> class_of_;
  std::vector<Pattern> patterns_;
};

}  // namespace tobi
