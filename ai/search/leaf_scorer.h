#pragma once

#include <span>

#include "ai/network/evaluator.h"
#include "ai/network/exponential.h"
#include "ai/search/utility.h"
#include "rules/board/area.h"
#include "rules/game.h"

namespace tobi {

// The networks do not predict this, so it is a fit to what KataGo predicts for the same positions.
// `ownership_variance` is the sum of 1 - ownership^2 over the board.
inline float final_score_variance(const Outlook& outlook, float ownership_variance) {
  return 0.35F * ownership_variance + 4 * outlook.error * outlook.error;
}

// Turns what a playout or the network finds at a leaf into Black's lead under the game's rules.
//
// A playout fills in everything, so it yields an area count. The territory count is that, less one
// point for each stone that a player really had to place: those in the game and the tree, and those
// of the playout that ended up on a border.
template <int N>
class LeafScorer {
 public:
  // What the count needs to know of the position where the tree ends.
  struct Leaf {
    Bitboard<N> empty;
    Color to_move;
    int extra_black_moves;  // Stones played in the tree, Black's less White's.
  };

  explicit LeafScorer(const Game& game)
      : counts_territory_(game.rules().counting == Counting::kTerritory),
        every_stone_alive_(game.rules().every_stone_alive),
        offset_(-static_cast<float>(game.white_bonus())) {
    if (counts_territory_) {
      for (const Color color : {Color::kBlack, Color::kWhite}) {
        offset_ += static_cast<float>(sign(color) *
                                      (game.prisoners(color) - game.board().stones(color).count()));
      }
    }
  }

  // What is added to a count by area: komi, and under territory counting the stones placed so far.
  float offset(const Leaf& leaf) const {
    return offset_ - static_cast<float>(counts_territory_ ? leaf.extra_black_moves : 0);
  }

  // At the end of a playout.
  float lead(const Leaf& leaf, std::span<const std::int16_t> moves, const Board<N>& end,
             const std::array<Bitboard<N>, 2>& area) const {
    const int placed = counts_territory_ ? extra_black_border_moves(leaf, moves, end) : 0;
    return static_cast<float>(area[0].count() - area[1].count() - placed) + offset(leaf);
  }

  // By the network.
  ScoreEstimate estimate(const Leaf& leaf, const Outlook& outlook, int size) const {
    const auto mover_sign = static_cast<float>(sign(leaf.to_move));
    const float lead = mover_sign * outlook.margin + offset(leaf);
    // An area count moves in steps of two, so a half-point komi lies nearer one side's next step.
    const float whole = std::floor(offset_);
    const float wave = (static_cast<int>(whole) + size) % 2 == 0 ? 0.5F : -0.5F;
    const float parity = counts_territory_ || whole == offset_ ? 0 : outlook.parity * wave;
    return {logistic((lead + mover_sign * outlook.shift + parity) / outlook.spread), lead};
  }

  // After two passes, with the stones lifted that the network takes for dead. `ownership` is by
  // Point, for the side to move.
  float final_lead(const Leaf& leaf, const Board<N>& board,
                   std::span<const std::int8_t> ownership) const {
    constexpr int kDeadBelow = -64;
    std::array<Bitboard<N>, 2> living;
    for (const Color color : kColors) {
      board.stones(color).for_each_region([&](const Bitboard<N>& chain) {
        int held = 0;
        chain.for_each([&](Point stone) { held += ownership[stone]; });
        if (every_stone_alive_ ||
            sign(color) * sign(leaf.to_move) * held > kDeadBelow * chain.count()) {
          living[index(color)] |= chain;
        }
      });
    }
    const Bitboard<N> open = board.on_board() - living[0] - living[1];
    return static_cast<float>(living[0].flood(open).count() - living[1].flood(open).count()) +
           offset(leaf);
  }

 private:
  static int extra_black_border_moves(const Leaf& leaf, std::span<const std::int16_t> moves,
                                      const Board<N>& end) {
    const Bitboard<N>& black = end.stones(Color::kBlack);
    const Bitboard<N>& white = end.stones(Color::kWhite);
    const Bitboard<N> border =
        ((black & white.adjacent()) | (white & black.adjacent())) & leaf.empty;
    if (border.count() <= end.size() * end.size() / 12) {
      return (border & black).count() - (border & white).count();
    }
    // With much left to play, the sides really alternate: only the last border move matters.
    const auto last = std::find_if(moves.rbegin(), moves.rend(),
                                   [&](Point move) { return move != kPass && border.test(move); });
    return end.stones(leaf.to_move).test(*last) ? sign(leaf.to_move) : 0;
  }

  bool counts_territory_;
  bool every_stone_alive_;
  float offset_;
};

}  // namespace tobi
