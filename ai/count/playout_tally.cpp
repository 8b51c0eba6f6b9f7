#include "ai/count/playout_tally.h"

#include "ai/playout/ownership.h"

namespace tobi {
namespace {

constexpr int kPlayoutsPerColor = 16;

}  // namespace

PlayoutTally::PlayoutTally(const GameBoard& board) : board_(board) {
  board_.pass();  // A ko ban would make the answer depend on whether someone has passed.
  add_batch();
}

void PlayoutTally::add_batch() {
  for (const Color first : {Color::kBlack, Color::kWhite}) {
    for (const PlayoutEnd& end : play_out(board_, first, kPlayoutsPerColor, playouts_)) {
      for (int holder = 0; holder < 2; ++holder) {
        end.area[holder].for_each([&](Point point) { ++held_[holder][point]; });
      }
    }
    playouts_ += kPlayoutsPerColor;
  }
}

double PlayoutTally::share(Color holder, const PointSet& points) const {
  int total = 0;
  points.for_each([&](Point point) { total += held_[index(holder)][point]; });
  return static_cast<double>(total) / (playouts_ * points.count());
}

PointSet PlayoutTally::held(Color holder, double least_share) const {
  PointSet result;
  board_.on_board().for_each([&](Point point) {
    if (held_[index(holder)][point] >= least_share * playouts_) {
      result.set(point);
    }
  });
  return result;
}

PointSet PlayoutTally::unheld(double least_share) const {
  PointSet result;
  board_.on_board().for_each([&](Point point) {
    if (playouts_ - held_[0][point] - held_[1][point] >= least_share * playouts_) {
      result.set(point);
    }
  });
  return result;
}

}  // namespace tobi
