#pragma once

#include <span>

#include "rules/board/area.h"
#include "rules/game.h"

namespace tobi {

// Turns the end of a playout into Black's lead under the game's rules.
//
// A playout fills in everything, so it yields an area count. The territory count is that, less one
// point for each stone that a player really had to place: those in the game and the tree, and those
// of the playout that ended up on a border.
template <int N>
class PlayoutScorer {
 public:
  // What the count needs to know of the position where the tree ends.
  struct Leaf {
    Bitboard<N> empty;
    Color to_move;
    int extra_black_moves;  // Stones played in the tree, Black's less White's.
  };

  explicit PlayoutScorer(const Game& game)
      : counts_territory_(game.rules().counting == Counting::kTerritory),
        offset_(-static_cast<float>(game.white_bonus())) {
    if (counts_territory_) {
      for (const Color color : {Color::kBlack, Color::kWhite}) {
        offset_ += static_cast<float>(sign(color) *
                                      (game.prisoners(color) - game.board().stones(color).count()));
      }
    }
  }

  float score(const Leaf& leaf, std::span<const std::int16_t> moves, const Board<N>& end,
              const std::array<Bitboard<N>, 2>& area) const {
    int lead = area[0].count() - area[1].count();
    if (counts_territory_) {
      lead -= leaf.extra_black_moves + extra_black_border_moves(leaf, moves, end);
    }
    return static_cast<float>(lead) + offset_;
  }

  // From the area lead that the network expects for the side to move. While much is in doubt,
  // that side places half a stone more than the other.
  float score(const Leaf& leaf, float area_lead, float doubt) const {
    const auto mover_sign = static_cast<float>(sign(leaf.to_move));
    const float extra_black_moves =
        static_cast<float>(leaf.extra_black_moves) + mover_sign * std::min(0.5F, doubt / 4);
    return mover_sign * area_lead + offset_ - (counts_territory_ ? extra_black_moves : 0);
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
  float offset_;
};

}  // namespace tobi
