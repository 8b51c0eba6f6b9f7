#pragma once

#include <optional>

#include "ai/life/budget.h"
#include "ai/tactics/capture/search.h"
#include "ai/tactics/chains.h"

namespace tobi {

// A chain with more liberties than this is a sound wall.
inline constexpr int kWeakLiberties = 3;

// Asks the capture reader whether an attacker who moves first can break a wall, that is, take any
// of the stones that its owner counts on. Where a read does not come to an end, the verdict that
// made them a wall stands.
template <int N>
class WallReader {
 public:
  using Points = Bitboard<N>;

  struct Attack {
    Points victims;  // The chain on which it starts, and the one that falls.
    Points zone;     // Every move that may prevent it.
  };

  // `wall` holds the defender's living stones, and `outside` the attacker's.
  WallReader(Color attacker, const Points& wall, const Points& outside, Budget& budget)
      : attacker_(attacker), wall_(wall), outside_(outside), budget_(budget) {}

  // The attack starts on the chains that hold a point of `focus`. Past the budget, only ladders are
  // read.
  std::optional<Attack> find(const Board<N>& board, const Points& focus) {
    const Points stones = focus & board.stones(opponent(attacker_));
    std::optional<Attack> found = capture_any(board, stones, 1, 2);
    for_each_chain(board, stones, [&](Point stone) {
      if (board.liberty_count(stone) == 2) {
        board.liberties(stone).for_each(
            [&](Point atari) { found = found ? found : double_threat(board, stone, atari); });
      }
    });
    return found || budget_.is_spent() ? found
                                       : capture_any(board, stones, kWeakLiberties, kWeakLiberties);
  }

 private:
  std::optional<Attack> capture_any(const Board<N>& board, const Points& stones,
                                    int least_liberties, int most_liberties) {
    std::optional<Attack> found;
    for (int liberties = least_liberties; liberties <= most_liberties; ++liberties) {
      for_each_chain(board, stones, [&](Point stone) {
        if (!found && board.liberty_count(stone) == liberties) {
          found = capture(board, stone);
        }
      });
    }
    return found;
  }

  // A few stones that are taken deep inside their own territory are no loss.
  std::optional<Attack> capture(const Board<N>& board, Point stone) {
    constexpr int kEyeSpaceStones = 4;
    constexpr int kNodesForChain = 150;
    const Points chain = board.chain_stones(stone);
    const Points reach = (chain | board.liberties(stone)).adjacent();
    if ((chain & wall_).none() ||
        ((chain & wall_).count() < kEyeSpaceStones &&
         ((reach & board.stones(attacker_)).flood(board.stones(attacker_)) & outside_).none())) {
      return std::nullopt;
    }
    CaptureSearch<N> search(board, stone, kNodesForChain);
    const bool is_captured = search.run(true, 0).captured;
    budget_.spend(kNodesForChain - search.nodes_left() + 1);
    return is_captured ? std::optional(Attack{chain, search.proved_zone()}) : std::nullopt;
  }

  // An atari after which every way out leaves some chain beside it to be taken.
  std::optional<Attack> double_threat(const Board<N>& board, Point stone, Point atari) {
    const Color defender = opponent(attacker_);
    if (!board.is_legal(atari, attacker_) || (board.chain_stones(stone) & wall_).none()) {
      return std::nullopt;
    }
    Board<N> next = board;
    next.play(atari, attacker_);
    std::optional<Attack> found = capture(next, stone);
    const Points escapes = found ? CaptureMoves<N>(next, stone).escapes() : Points{};
    escapes.for_each([&](Point escape) {
      if (!found || !next.is_legal(escape, defender)) {
        return;
      }
      Board<N> defended = next;
      defended.play(escape, defender);
      const Points beside =
          (Points::of(atari) | Points::of(escape)).adjacent() & defended.stones(defender);
      const auto sequel = capture_any(defended, beside - defended.chain_stones(stone), 1, 2);
      found = sequel ? std::optional(Attack{found->victims | sequel->victims,
                                            found->zone | sequel->zone | Points::of(atari) |
                                                Points::of(atari).adjacent()})
                     : std::nullopt;
    });
    return found;
  }

  Color attacker_;
  Points wall_;
  Points outside_;
  Budget& budget_;
};

}  // namespace tobi
