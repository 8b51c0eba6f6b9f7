#include "ai/life/eye_space.h"

namespace tobi {

EyeSpace::EyeSpace(const LocalBoard& board, Spot stone, bool is_strict)
    : board_(board),
      owner_(board.chain(stone).color),
      is_strict_(is_strict),
      wall_(board.safe_stones(opponent(owner_))) {
  const LocalRegion& region = board.region();
  const int enemy = index(opponent(owner_));
  if (!is_strict) {
    extend_wall();
  }
  area_ = region.flood(board.chain(stone).stones, region.all - wall_);
  // The enemy can always fill a spot beside its wall.
  eyes_ = area_ - region.adjacent(wall_) - region.beside_safe[enemy] - board.stones(owner_);
  if (!is_strict) {
    (eyes_ & board.empty()).for_each([&](Spot spot) {
      if ((region.diagonals[spot] & wall_).count() >= region.diagonals_to_falsify[enemy][spot]) {
        eyes_.reset(spot);
      }
    });
  }
}

void EyeSpace::extend_wall() {
  const LocalRegion& region = board_.region();
  const Color enemy = opponent(owner_);
  const Spots by_wall = region.adjacent(wall_) | region.beside_safe[index(enemy)];
  board_.for_each_chain(board_.stones(enemy) - wall_, [&](const LocalBoard::Chain& chain) {
    const Spots ways = (chain.liberties & by_wall) - links_;
    // One way will do if the owner would be captured there.
    const bool is_joined =
        ways.count() >= 2 || (ways.any() && chain.liberty_count >= 3 &&
                              board_.effect(ways.first(), owner_).liberty_count <= 1);
    if (is_joined) {
      wall_ |= chain.stones;
      links_ |= ways;
    }
  });
}

// Whether an enemy stone here leaves one eye, and the enemy can fill the rest in a dead shape.
bool EyeSpace::is_spoilt_by(Spot placement) const {
  const LocalRegion& region = board_.region();
  const Spots arms = region.neighbors[placement] & eyes_;
  const Spots rest = eyes_ - arms - Spots::of(placement);
  if (rest.none()) {
    // It must be free to fill the arms, which a stone in atari may not be.
    return board_.chain(placement).liberty_count > 1 || !is_strict_;
  }
  return !is_strict_ && rest.count() == 1 && board_.empty().test(rest.first()) &&
         (region.neighbors[rest.first()] & arms).count() == 2 &&
         (eyes_ - board_.empty()).count() < 3;
}

Spots EyeSpace::dead_zone() const {
  constexpr int kLargestNakade = 6;
  const LocalRegion& region = board_.region();
  const int size = eyes_.count();
  if (size > kLargestNakade || (area_ & region.beside_safe[index(owner_)]).any()) {
    return {};
  }
  // More stones of the owner's only take its room away.
  const Spots zone = wall_ | links_ | (area_ & board_.stones(owner_));
  if (size < 2 || (size == 2 && (region.adjacent(eyes_) & eyes_).any())) {
    return zone;
  }
  bool is_nakade = false;
  (eyes_ - board_.empty()).for_each([&](Spot stone) { is_nakade |= is_spoilt_by(stone); });
  return is_nakade ? zone | eyes_ | region.adjacent(eyes_) : Spots{};
}

}  // namespace tobi
