#pragma once

#include "ai/policy/pattern.h"
#include "ai/tactics/ladder.h"
#include "ai/tactics/liberties.h"
#include "ai/tactics/nakade.h"

namespace tobi {

// Why a move answers the opponent's last one. Each has a second weight, the next in line, for when
// more than one stone is at stake.
enum class Reason : std::uint8_t {
  kCaptureLastMove = 0,
  kSaveByCapture = 2,
  kEscape = 4,
  kEscapeToTwoLiberties = 6,
  kAtariThatCatches = 8,
  kAtari = 10,
  kGainLiberties = 12,
  kCounterAtari = 14,
  kNakade = 16,
};
inline constexpr int kReplyKinds = 17;

struct Reply {
  Point point;
  int kind;  // A Reason, plus one for several stones.
};

// The tactical answers to a move. They may be illegal, and a point may appear for several reasons.
template <int N>
class Replies {
 public:
  Reply* begin() { return replies_.data(); }
  Reply* end() { return replies_.data() + count_; }

  void clear() { count_ = 0; }

  void remove(Point point) {
    const auto is_there = [&](const Reply& reply) { return reply.point == point; };
    count_ = static_cast<int>(std::remove_if(begin(), end(), is_there) - begin());
  }

  // `last` holds a stone of the opponent of `mover`.
  void find(const Board<N>& board, const PointMap<N, Pattern>& patterns, Point last, Color mover) {
    if (board.liberty_count(last) <= 2) {
      attack(board, last, mover);
    }
    for_each_chain_beside(board, last, mover, 2, [&](Point stone) {
      if (board.liberty_count(stone) == 1) {
        rescue(board, stone, mover);
      } else {
        strengthen(board, stone, mover);
      }
    });
    find_nakade(board, patterns, last, mover);
  }

 private:
  static constexpr int kCapacity = 24;

  void add(Point point, Reason reason, int stones) {
    replies_[count_] = {point, static_cast<int>(reason) + (stones > 1 ? 1 : 0)};
    count_ = std::min(count_ + 1, kCapacity - 1);
  }

  void attack(const Board<N>& board, Point stone, Color mover) {
    const int stones = board.chain_size(stone);
    const std::array liberties{board.liberties(stone).first(), board.liberties(stone).last()};
    if (board.liberty_count(stone) == 1) {
      add(liberties[0], Reason::kCaptureLastMove, stones);
      return;
    }
    for (int i = 0; i < 2; ++i) {
      // The count includes the liberty that the atari takes.
      const bool catches = liberties_after(board, liberties[1 - i], opponent(mover)).count() <= 3 &&
                           atari_starts_ladder(board, stone, liberties[i]);
      add(liberties[i], catches ? Reason::kAtariThatCatches : Reason::kAtari, stones);
    }
  }

  void rescue(const Board<N>& board, Point stone, Color mover) {
    const int stones = board.chain_size(stone);
    liberties_of_attackers(board, stone, 1).for_each([&](Point point) {
      add(point, Reason::kSaveByCapture, stones);
    });
    const Point exit = board.liberties(stone).first();
    const int liberties = liberties_after(board, exit, mover).count();
    if (liberties > 2) {
      add(exit, Reason::kEscape, stones);
    } else if (liberties == 2 && !runs_into_ladder(board, stone)) {
      add(exit, Reason::kEscapeToTwoLiberties, stones);
    }
  }

  void strengthen(const Board<N>& board, Point stone, Color mover) {
    const int stones = board.chain_size(stone);
    for (const Point point : {board.liberties(stone).first(), board.liberties(stone).last()}) {
      if (liberties_after(board, point, mover).count() > 2) {
        add(point, Reason::kGainLiberties, stones);
      }
    }
    liberties_of_attackers(board, stone, 2).for_each([&](Point point) {
      add(point, Reason::kCounterAtari, stones);
    });
  }

  void find_nakade(const Board<N>& board, const PointMap<N, Pattern>& patterns, Point last,
                   Color mover) {
    unsigned sides = 0;
    for (int i = 0; i < 4; ++i) {
      const Pattern pattern = patterns[last + Grid<N>::kSides[i]];
      const int empty_sides = std::popcount(sides_with(pattern, Cell::kEmpty));
      bool enclosed = pattern < kPatternCount;
      enclosed &= sides_with(pattern, stone_of(mover)) == 0;
      enclosed &= empty_sides == 1 || empty_sides == 2;
      sides |= static_cast<unsigned>(enclosed) << i;
    }
    for (; sides != 0; sides &= sides - 1) {
      const Point start = last + Grid<N>::kSides[std::countr_zero(sides)];
      if (const Point vital = nakade_point(board, start, opponent(mover)); vital != kNoPoint) {
        add(vital, Reason::kNakade, 1);
      }
    }
  }

  std::array<Reply, kCapacity> replies_{};
  int count_ = 0;
};

}  // namespace tobi
