#include "ai/tactics/ladder.h"

#include "ai/cpu/vector_path.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

// The chase runs on bitboards alone, which are far cheaper to copy than a board.
template <int N>
class LadderReader {
 public:
  using Points = Bitboard<N>;

  LadderReader(const Board<N>& board, Point stone)
      : friends_(board.stones(color_of(board.cell(stone)))),
        attackers_(board.stones(opponent(color_of(board.cell(stone))))),
        empty_(board.empty()),
        runner_(board.chain_stones(stone)) {}

  // Plays the attacker's atari, and returns whether it leaves the runner nothing but to extend.
  bool give_atari(Point point) {
    attackers_.set(point);
    empty_.reset(point);
    return !can_capture_an_attacker();
  }

  // `forks` bounds the reading where both ataris look good.
  bool is_caught_after_extending(Point liberty, int& forks) {
    return vectorised([&] { return chase(liberty, forks); });
  }

 private:
  bool chase(Point liberty, int& forks) {
    while (true) {
      const Points liberties = extend(liberty);
      if (liberties.count() != 2) {
        return liberties.count() < 2;
      }
      Point atari = liberties.first();
      liberty = liberties.last();
      if (opens_out(liberty, atari)) {
        std::swap(atari, liberty);
      } else if (!opens_out(atari, liberty) && forks-- > 0 && catches_with(liberty, atari, forks)) {
        return true;
      }
      if (!give_atari(atari)) {
        return false;
      }
    }
  }

  bool catches_with(Point atari, Point other, int& forks) const {
    LadderReader branch = *this;
    return branch.give_atari(atari) && branch.is_caught_after_extending(other, forks);
  }

  Points extend(Point point) {
    empty_.reset(point);
    runner_.set(point);
    runner_ = runner_.flood(friends_);
    return runner_.adjacent() & empty_;
  }

  // Whether extending to `point` gives three liberties once `taken` is filled.
  bool opens_out(Point point, Point taken) const {
    Points room = Points::of(point).adjacent() & empty_;
    room.reset(taken);
    return room.count() == 3;
  }

  bool can_capture_an_attacker() const {
    constexpr int kStride = Grid<N>::kStride;
    const Points left = empty_.template shifted<1>();
    const Points right = empty_.template shifted<-1>();
    const Points below = empty_.template shifted<kStride>();
    const Points above = empty_.template shifted<-kStride>();
    Points safe = (left & right) | (below & above) | ((left | right) & (below | above));
    safe &= attackers_;
    safe |= safe.adjacent() & attackers_;
    for (Points suspects = (runner_.adjacent() & attackers_) - safe; suspects.any();) {
      Points chain = Points::of(suspects.first());
      for (Points around = chain.adjacent(); (around & empty_).count() < 2 && (chain & safe).none();
           around = chain.adjacent()) {
        const Points fresh = (around & attackers_) - chain;
        if (fresh.none()) {
          return true;
        }
        chain |= fresh;
      }
      suspects -= chain;
    }
    return false;
  }

  Points friends_;
  Points attackers_;
  Points empty_;
  Points runner_;
};

constexpr int kMostForks = 12;

}  // namespace

template <int N>
bool runs_into_ladder(const Board<N>& board, Point stone) {
  int forks = kMostForks;
  return LadderReader<N>(board, stone)
      .is_caught_after_extending(board.liberties(stone).first(), forks);
}

template <int N>
bool atari_starts_ladder(const Board<N>& board, Point stone, Point liberty) {
  Bitboard<N> other = board.liberties(stone);
  other.reset(liberty);
  int forks = kMostForks;
  LadderReader<N> reader(board, stone);
  return reader.give_atari(liberty) && reader.is_caught_after_extending(other.first(), forks);
}

#define TOBI_INSTANTIATE(N)                                 \
  template bool runs_into_ladder(const Board<(N)>&, Point); \
  template bool atari_starts_ladder(const Board<(N)>&, Point, Point);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)
#undef TOBI_INSTANTIATE

}  // namespace tobi
