#pragma once

#include <optional>

#include "ai/tactics/chains.h"
#include "rules/board/board.h"

namespace tobi {

// Reads whether an attacker who moves first can break a wall, that is, capture any of the stones
// that its owner counts on. A reader of one chain cannot tell: it misses a double atari, and does
// not say where the wall might be defended.
//
// The search is Thomsen's lambda search. An attack of order 0 is a capture. In an attack of order
// n, every move threatens an attack of order n - 1, and only the points of that threat are tried
// in defence. Ladders have order 1, nets and races of three liberties order 2.
template <int N>
class LambdaSearch {
 public:
  using Points = Bitboard<N>;

  struct Attack {
    Points victim;  // A chain that falls.
    Points zone;    // Every move that may prevent it.
    Points origin;  // The chain on which the attack starts.
  };

  // `wall` holds the defender's living stones, and `outside` the attacker's. `nodes` is a budget
  // that the search draws on; when it is spent, attacks fail.
  LambdaSearch(Color attacker, const Points& wall, const Points& outside, int& nodes)
      : attacker_(attacker),
        defender_(opponent(attacker)),
        wall_(wall),
        outside_(outside),
        nodes_(nodes) {}

  // The attack starts on the chains that hold a point of `focus`.
  std::optional<Attack> find(const Board<N>& board, const Points& focus, int max_order) {
    std::optional<Attack> found;
    for (int order = 0; order <= max_order; ++order) {
      for_each_chain(board, focus & board.stones(defender_), [&](Point stone) {
        if (!found && board.liberty_count(stone) <= order + 1) {
          found = attack(board, Points::of(stone), order, 0);
          if (found) {
            found->origin = board.chain_stones(stone);
          }
        }
      });
    }
    return found;
  }

 private:
  static constexpr int kMaxDepth = 8;
  // Capturing this many stones inside a territory makes room to live there.
  static constexpr int kEyeSpaceStones = 4;

  static Points around(Point point) { return Points::of(point).adjacent() | Points::of(point); }

  std::optional<Attack> attack(const Board<N>& board, const Points& focus, int order, int depth) {
    if (order == 0) {
      return capture(board, focus);
    }
    Points moves = depth < kMaxDepth ? attacks(board, focus, order) : Points{};
    for (; moves.any() && nodes_ > 0; moves.reset(moves.first())) {
      if (auto found = try_attack(board, focus, moves.first(), order, depth)) {
        return found;
      }
    }
    return std::nullopt;
  }

  std::optional<Attack> attack_up_to(const Board<N>& board, const Points& focus, int max_order,
                                     int depth) {
    std::optional<Attack> found;
    for (int order = 0; !found && order <= max_order; ++order) {
      found = attack(board, focus, order, depth);
    }
    return found;
  }

  std::optional<Attack> capture(const Board<N>& board, const Points& focus) {
    std::optional<Attack> found;
    for_each_chain(board, focus & board.stones(defender_), [&](Point stone) {
      if (!found && board.liberty_count(stone) == 1 && is_lasting_capture(board, stone)) {
        const Points victim = board.chain_stones(stone);
        const Points captors = victim.adjacent() & board.stones(attacker_);
        found = Attack{victim, board.liberties(stone) | liberties_of_weak(board, captors, 1), {}};
      }
    });
    return found;
  }

  // Whether taking this chain in atari gains something. Stones that are taken deep inside their
  // own territory, or that bait a snapback, are no loss.
  bool is_lasting_capture(const Board<N>& board, Point stone) {
    const Point move = board.liberties(stone).first();
    const Points victim = board.chain_stones(stone);
    if ((victim & wall_).none() || !board.is_legal(move, attacker_)) {
      return false;
    }
    --nodes_;
    Board<N> next = board;
    next.play(move, attacker_);
    if (next.liberty_count(move) == 1 && next.chain_size(move) > 1) {
      return false;
    }
    const Points captors = victim.adjacent() & next.stones(attacker_);
    return (victim & wall_).count() >= kEyeSpaceStones ||
           (captors.flood(next.stones(attacker_)) & outside_).any();
  }

  Points attacks(const Board<N>& board, const Points& focus, int order) const {
    Points moves;
    for_each_chain(board, focus & board.stones(defender_), [&](Point stone) {
      const int liberties = board.liberty_count(stone);
      if (liberties > order + 1) {
        return;
      }
      moves |= board.liberties(stone);
      if (liberties <= order) {
        // With a move to spare: a net, an approach move, or the rescue of a surrounding stone.
        moves |= board.liberties(stone).adjacent() & board.empty();
        const Points captors = board.chain_stones(stone).adjacent() & board.stones(attacker_);
        moves |= liberties_of_weak(board, captors, 1);
      }
    });
    return moves;
  }

  std::optional<Attack> try_attack(const Board<N>& board, const Points& old_focus, Point move,
                                   int order, int depth) {
    if (!board.is_legal(move, attacker_)) {
      return std::nullopt;
    }
    --nodes_;
    Board<N> next = board;
    next.play(move, attacker_);
    const Points focus = old_focus | around(move);
    std::optional<Attack> found = attack_up_to(next, focus, order - 1, depth + 1);
    if (!found) {
      return std::nullopt;
    }
    Points defences = (found->zone | (order > 1 ? around(move) : Points{})) & next.empty();
    found->zone.set(move);
    for (; defences.any(); defences.reset(defences.first())) {
      const Point defence = defences.first();
      if (!next.is_legal(defence, defender_)) {
        continue;
      }
      --nodes_;
      Board<N> defended = next;
      defended.play(defence, defender_);
      const auto sequel = attack_up_to(defended, focus | Points::of(defence), order, depth + 1);
      if (!sequel) {
        return std::nullopt;
      }
      found->zone |= sequel->zone;
    }
    const Points captors = (found->victim | found->zone).adjacent() & board.stones(attacker_);
    found->zone |= liberties_of_weak(board, captors, order + 2);
    found->zone |= around(move) & board.empty();
    return found;
  }

  Color attacker_;
  Color defender_;
  Points wall_;
  Points outside_;
  int& nodes_;
};

}  // namespace tobi
