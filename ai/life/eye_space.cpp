#include "ai/life/eye_space.h"

namespace tobi {

EyeSpace::EyeSpace(const LocalBoard& board, Spot stone)
    : board_(board), owner_(board.chain(stone).color), wall_(board.safe_stones(opponent(owner_))) {
  const LocalRegion& region = board.region();
  area_ = region.flood(board.chain(stone).stones, region.all - wall_);
  // The enemy can always fill a spot beside its wall.
  eyes_ = area_ - region.adjacent(wall_) - region.beside_safe[index(opponent(owner_))] -
          board.stones(owner_);
}

// Whether an enemy stone here leaves one eye. It must be free to fill the spots beside it, which a
// stone in atari may not be.
bool EyeSpace::is_spoilt_by(Spot placement) const {
  return (eyes_ - board_.region().neighbors[placement]) == Spots::of(placement) &&
         board_.chain(placement).liberty_count > 1;
}

Spots EyeSpace::dead_zone() const {
  constexpr int kLargestNakade = 5;
  const LocalRegion& region = board_.region();
  const int size = eyes_.count();
  if (size > kLargestNakade || (area_ & region.beside_safe[index(owner_)]).any()) {
    return {};
  }
  // More stones of the owner's only take its room away.
  const Spots zone = wall_ | (area_ & board_.stones(owner_));
  if (size < 2 || (size == 2 && (region.adjacent(eyes_) & eyes_).any())) {
    return zone;
  }
  bool is_nakade = false;
  (eyes_ - board_.empty()).for_each([&](Spot stone) { is_nakade |= is_spoilt_by(stone); });
  return is_nakade ? zone | eyes_ | region.adjacent(eyes_) : Spots{};
}

}  // namespace tobi
