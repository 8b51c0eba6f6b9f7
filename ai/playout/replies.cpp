#include "ai/playout/replies.h"

#include "ai/cpu/vector_path.h"
#include "ai/tactics/ladder.h"
#include "ai/tactics/liberties.h"
#include "ai/tactics/nakade.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

// Those of a chain's one or two liberties that `is_wanted`.
template <int N, typename IsWanted>
Bitboard<N> liberties_where(const Board<N>& board, Point stone, IsWanted is_wanted) {
  Bitboard<N> points = board.liberties(stone);
  for (Bitboard<N> rest = points; rest.any();) {
    const Point point = rest.first();
    rest.reset(point);
    if (!is_wanted(point)) {
      points.reset(point);
    }
  }
  return points;
}

template <int N>
bool catches(const Board<N>& board, Point stone, Point atari, Color mover) {
  Bitboard<N> exit = board.liberties(stone);
  exit.reset(atari);
  // The count includes the liberty that the atari takes.
  return liberties_after(board, exit.first(), opponent(mover)).count() <= 3 &&
         atari_starts_ladder(board, stone, atari);
}

template <int N>
Bitboard<N> points_of(const Board<N>& board, Point place, Color mover, int kind) {
  const auto liberties_at = [&](Point point) {
    return liberties_after(board, point, mover).count();
  };
  switch (kind & ~1) {
    case kSaveByCapture:
    case kCounterAtari:
      return liberties_of_attackers(board, place, board.liberty_count(place));
    case kEscape:
    case kGainLiberties:
      return liberties_where(board, place, [&](Point point) { return liberties_at(point) > 2; });
    case kEscapeToTwoLiberties:
      return liberties_where(board, place, [&](Point point) {
        return liberties_at(point) == 2 && !runs_into_ladder(board, place);
      });
    case kAtariThatCatches:
      return liberties_where(board, place,
                             [&](Point point) { return catches(board, place, point, mover); });
    case kNakade: {
      const Point vital = nakade_point(board, place, opponent(mover));
      return vital == kNoPoint ? Bitboard<N>{} : Bitboard<N>::of(vital);
    }
    default:
      return board.liberties(place);
  }
}

}  // namespace

template <int N>
Bitboard<N> find_replies(const Board<N>& board, Point place, Color mover, int kind) {
  return vectorised([&] { return points_of(board, place, mover, kind); });
}

#define TOBI_INSTANTIATE(N) template Bitboard<N> find_replies(const Board<N>&, Point, Color, int);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)
#undef TOBI_INSTANTIATE

}  // namespace tobi
