#pragma once

#include "ai/playout/move_draw.h"

namespace tobi {

// Chooses the moves of one playout: it draws proposals until one is legal and worth keeping.
template <int N>
class MoveChooser {
 public:
  // Hides the moves that it turns down in `position`.
  Proposal choose(Position<N>& position, Random& random) {
    MoveDraw<N> draw(position);
    while (true) {
      const Proposal proposal = draw.next(random);
      if (proposal.point == kPass) {
        return {last_resort(position, random), Proposal::kNoFeature};
      }
      if (keeps(position, proposal.point, random)) {
        return proposal;
      }
      position.hide(proposal.point);
      put_off_[index(position.to_move())].set(proposal.point);
    }
  }

 private:
  // An eye that looks false is real when one chain holds all its sides.
  static bool is_illegal_or_eye(const Position<N>& position, Point point) {
    const Pattern pattern = position.patterns()[point];
    const Color mover = position.to_move();
    if (sides_with(pattern, Cell::kEmpty) != 0) {
      return false;
    }
    if (!position.board().is_legal(point, mover)) {
      return true;
    }
    if (sides_with(pattern, stone_of(opponent(mover))) != 0) {
      return false;
    }
    int chains = 0;
    for_each_chain_beside(position.board(), point, mover, Board<N>::kManyLiberties,
                          [&](Point) { ++chains; });
    return chains == 1;
  }

  static bool keeps(const Position<N>& position, Point point, Random& random) {
    if (is_illegal_or_eye(position, point)) {
      return false;
    }
    const SelfAtari kind = position.self_atari(point);
    return kind == SelfAtari::kNone || (kind != SelfAtari::kBlunder &&
                                        random.fraction() < position.policy().chance_to_keep(kind));
  }

  // Before passing: a move that was put off may have become sound, or be the sacrifice that kills.
  Point last_resort(const Position<N>& position, Random& random) {
    const Color mover = position.to_move();
    Point chosen = kPass;
    std::uint32_t choices = 0;
    (put_off_[index(mover)] & position.board().empty()).for_each([&](Point point) {
      if (is_illegal_or_eye(position, point) ||
          spoils_own_eye(seen_by(position.patterns()[point], mover))) {
        return;
      }
      const SelfAtari kind = position.self_atari(point);
      if (kind != SelfAtari::kBlunder && kind != SelfAtari::kTwoStones &&
          random.below(++choices) == 0) {
        chosen = point;
      }
    });
    return chosen;
  }

  std::array<Bitboard<N>, 2> put_off_;  // By colour.
};

}  // namespace tobi
