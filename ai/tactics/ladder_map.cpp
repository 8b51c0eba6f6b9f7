#include "ai/tactics/ladder_map.h"

#include "ai/cpu/vector_path.h"
#include "ai/tactics/chains.h"
#include "rules/board/size_class.h"

namespace tobi {
namespace {

// Moves read for one chain, after which it is taken to escape.
constexpr int kMostMoves = 600;

// One position of a chase, on bitboards alone, which are far cheaper to copy than a board.
template <int N>
class FullLadderReader {
 public:
  using Points = Bitboard<N>;

  FullLadderReader(const Board<N>& board, Point stone, int& moves_left)
      : friends_(board.stones(color_of(board.cell(stone)))),
        attackers_(board.stones(opponent(color_of(board.cell(stone))))),
        empty_(board.empty()),
        runner_(board.chain_stones(stone)),
        moves_left_(moves_left) {}

  // The runner has two liberties.
  bool is_caught_by(Point atari) const {
    FullLadderReader next = *this;
    return next.play(atari, next.attackers_, next.friends_) && !next.is_ko_ && next.is_caught();
  }

  // The runner is in atari, and to move.
  bool is_caught() const {
    return vectorised([&] {
      const Points liberties = runner_.adjacent() & empty_;
      if (liberties.count() > 1 || moves_left_ < 0) {
        return false;
      }
      for (Points moves = liberties | captures(); moves.any(); moves.reset(moves.first())) {
        if (escapes_by(moves.first())) {
          return false;
        }
      }
      return true;
    });
  }

 private:
  bool escapes_by(Point move) const {
    FullLadderReader next = *this;
    if (!next.play(move, next.friends_, next.attackers_)) {
      return false;
    }
    next.runner_ = runner_.flood(next.friends_);
    const Points liberties = next.runner_.adjacent() & next.empty_;
    if (liberties.count() != 2) {
      return liberties.count() > 2;
    }
    // Blocking the roomier side first saves reading a dead end at each step.
    const auto room = [&](Point point) {
      return (Points::of(point).adjacent() & next.empty_).count();
    };
    Point likely = liberties.first();
    Point other = liberties.last();
    if (room(other) > room(likely)) {
      std::swap(likely, other);
    }
    return !next.is_caught_by(likely) && !next.is_caught_by(other);
  }

  // The chain of this stone if it has at most so many liberties, and otherwise a part of it.
  std::pair<Points, int> grow(Point stone, const Points& color, int most_liberties) const {
    for (Points chain = Points::of(stone);;) {
      const Points around = chain.adjacent();
      const int liberties = (around & empty_).count();
      const Points fresh = (around & color) - chain;
      if (liberties > most_liberties || fresh.none()) {
        return {chain, liberties};
      }
      chain |= fresh;
    }
  }

  // The liberties of the attackers beside the runner that are in atari themselves.
  Points captures() const {
    Points moves;
    for (Points suspects = runner_.adjacent() & attackers_; suspects.any();) {
      const auto [chain, liberties] = grow(suspects.first(), attackers_, 1);
      if (liberties == 1) {
        moves |= chain.adjacent() & empty_;
      }
      suspects -= chain;
    }
    return moves;
  }

  // Returns whether the move is no suicide.
  bool play(Point point, Points& own, Points& enemies) {
    --moves_left_;
    own.set(point);
    empty_.reset(point);
    const Points sides = Points::of(point).adjacent();
    Points captured;
    (sides & enemies).for_each([&](Point enemy) {
      if (const auto [chain, liberties] = grow(enemy, enemies, 0); liberties == 0) {
        captured |= chain;
      }
    });
    enemies -= captured;
    empty_ |= captured;
    is_ko_ = captured.count() == 1 && (sides & (own | empty_)) == captured;
    return grow(point, own, 0).second > 0;
  }

  Points friends_;
  Points attackers_;
  Points empty_;
  Points runner_;
  bool is_ko_ = false;
  int& moves_left_;
};

// The liberty of a caught chain in atari, or the ataris that catch a chain with two.
template <int N>
Bitboard<N> ladder_points(const Board<N>& board, Point stone) {
  int moves_left = kMostMoves;
  const FullLadderReader<N> chase(board, stone, moves_left);
  Bitboard<N> points;
  board.liberties(stone).for_each([&](Point liberty) {
    if (board.liberty_count(stone) == 1 ? chase.is_caught() : chase.is_caught_by(liberty)) {
      points.set(liberty);
    }
  });
  return points;
}

}  // namespace

template <int N>
LadderMap<N> map_ladders(const Board<N>& board, Color to_move, const Bitboard<N>& shown) {
  return vectorised([&] {
    LadderMap<N> map;
    const Bitboard<N> near = (shown | shown.adjacent()) & board.on_board();
    for_each_chain(board, near - board.empty(), [&](Point stone) {
      if (board.liberty_count(stone) > 2) {
        return;
      }
      const Bitboard<N> points = ladder_points(board, stone);
      if (points.any()) {
        map.stones |= board.chain_stones(stone);
      }
      const bool is_own = board.cell(stone) == stone_of(to_move);
      if (is_own == (board.liberty_count(stone) == 1)) {
        (is_own ? map.escapes : map.ataris) |= points;
      }
    });
    return map;
  });
}

#define TOBI_INSTANTIATE(N) \
  template LadderMap<N> map_ladders(const Board<(N)>&, Color, const Bitboard<(N)>&);
TOBI_FOR_EACH_SIZE_CLASS(TOBI_INSTANTIATE)
#undef TOBI_INSTANTIATE

}  // namespace tobi
