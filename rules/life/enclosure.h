#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "rules/life/benson.h"

namespace tobi {

// A connected region whose whole border is uncapturable stones of `owner`.
//
// The invader gets any number of moves in a row, none of them a suicide. There is no life if the
// owner can kill every resulting position in alternating play, with no ko threats on either side.
// That excludes seki as well as two eyes. Where the proof is too long, life counts as possible.
template <int N>
class Enclosure {
 public:
  using Points = Bitboard<N>;

  Enclosure(const Points& region, Color owner)
      : region_(region),
        wall_(region.adjacent() - region),
        owner_(owner),
        invader_(opponent(owner)) {}

  bool can_invader_live(const Board<N>& board) {
    const Points space = eye_space(board);
    if (is_one_eye_at_most(space)) {
      return false;
    }
    if (space.count() > kMaxEyeSpace) {
      return true;
    }
    // A point beside the wall is never an eye, and serves the invader best as a connection.
    const auto filled = std::make_unique<Board<N>>(board);
    ((region_ - space) & board.empty()).for_each([&](Point point) {
      if (!filled->is_suicide(point, invader_)) {
        filled->play(point, invader_);
      }
    });
    const auto has_two_eyes = [&](const Board<N>& reached) {
      return (pass_alive_stones(reached, invader_) & region_).any();
    };
    const auto survives = [&](const Board<N>& reached) { return !owner_kills(reached); };
    // Two eyes are the usual way to live, and far quicker to find.
    return can_reach(*filled, has_two_eyes) || can_reach(*filled, survives);
  }

 private:
  static constexpr int kMaxEyeSpace = 9;
  static constexpr int kMaxOwnerMoves = 10;
  static constexpr int kMaxPositions = 100'000;

  // The points that are not the invader's stones and that the wall does not touch.
  Points eye_space(const Board<N>& board) const {
    const Points wall = (wall_ & board.on_board()).flood(board.stones(owner_) & region_);
    return region_ - wall - wall.adjacent() - board.stones(invader_);
  }

  static bool is_one_eye_at_most(const Points& space) {
    return space.count() < 2 || (space.count() == 2 && (space.adjacent() & space).any());
  }

  // Whether the invader's moves alone lead to a position where `holds` is true.
  template <typename Holds>
  bool can_reach(const Board<N>& board, Holds holds) {
    std::unordered_set<std::uint64_t> seen;
    return can_reach(board, holds, seen);
  }

  // The fuller positions come first, as they are quicker to read.
  template <typename Holds>
  bool can_reach(const Board<N>& board, Holds holds, std::unordered_set<std::uint64_t>& seen) {
    const auto leads_there = [&](const Board<N>& next) { return can_reach(next, holds, seen); };
    return seen.insert(board.hash()).second &&
           (any_move(board, invader_, region_, leads_there) || holds(board));
  }

  bool owner_kills(const Board<N>& board) {
    for (int moves = 0; moves <= kMaxOwnerMoves; moves += 2) {
      if (owner_kills(board, moves)) {
        return true;
      }
    }
    return false;
  }

  bool owner_kills(const Board<N>& board, int moves_left) {
    if (is_one_eye_at_most(eye_space(board)) || (board.stones(invader_) & region_).none()) {
      return true;
    }
    if (moves_left == 0 || positions_left_ <= 0) {
      return false;
    }
    int& known = kills_[board.hash() + board.ko_point(owner_)];
    if (known == kKills || known >= moves_left) {
      return known == kKills;
    }
    const bool kills = any_move(board, owner_, region_, [&](const Board<N>& next) {
      return !invader_survives(next, moves_left - 1);
    });
    known = kills ? kKills : moves_left;
    return kills;
  }

  bool invader_survives(const Board<N>& board, int moves_left) {
    if ((board.stones(invader_) & region_).none()) {
      return false;
    }
    const auto survives = [&](const Board<N>& next) { return !owner_kills(next, moves_left); };
    return survives(board) || any_move(board, invader_, region_, survives);
  }

  // Whether `holds` is true after some legal move in `area`.
  template <typename Holds>
  bool any_move(const Board<N>& board, Color color, const Points& area, Holds holds) {
    bool found = false;
    (area & board.empty()).for_each([&](Point point) {
      if (!found && board.is_legal(point, color)) {
        --positions_left_;
        // A line of large boards would overflow a thread's stack.
        const auto next = std::make_unique<Board<N>>(board);
        next->play(point, color);
        found = holds(*next);
      }
    });
    return found;
  }

  static constexpr int kKills = -1;

  Points region_;
  Points wall_;
  Color owner_;
  Color invader_;
  int positions_left_ = kMaxPositions;
  // For each position with the owner to move: kKills, or the most moves that were too few.
  std::unordered_map<std::uint64_t, int> kills_;
};

}  // namespace tobi
