#pragma once

#include <algorithm>
#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "ai/count/chains.h"
#include "rules/board/board.h"
#include "rules/life/benson.h"

namespace tobi {

// Where a fight for life takes place.
template <int N>
struct LifeRegion {
  Bitboard<N> inside;       // Every move is tried here.
  Bitboard<N> all;          // With the chains around it that may run short of liberties.
  Bitboard<N> safe_stones;  // Stones that are taken to be safe.
};

// What the attacker must do to win.
struct CaptureGoal {
  Point target = kNoPoint;  // Capture this chain...
  // ...without losing this one, then or later, as a chain does that is left with a dead shape.
  Point captor = kNoPoint;
  bool seki_is_enough = false;
};

// A life-and-death search: depth first through every line, with a transposition table and the
// history heuristic. Results are the attacker's. There are no ko threats, as when life is confirmed
// under Japanese rules: whoever takes a ko first wins it.
template <int N>
class LifeSearch {
 public:
  using Points = Bitboard<N>;

  // `nodes` is a budget that the search draws on. Once it is spent, answers mean nothing.
  LifeSearch(Color attacker, const LifeRegion<N>& region, const CaptureGoal& goal, int& nodes)
      : attacker_(attacker), region_(region), goal_(goal), nodes_(nodes) {}

  bool attacker_wins(const Board<N>& board, Color first) { return search(board, {.mover = first}); }

 private:
  static constexpr int kMaxDepth = 40;
  // A chain with this many liberties of its own outside the region has broken out.
  static constexpr int kEscapeLiberties = 3;

  struct Turn {
    Color mover;
    bool captured = false;
    bool after_pass = false;
    int depth = 0;
  };

  // A space is an eye if it touches no other chain of the same colour, and has no empty point
  // where the opponent could get a liberty of its own.
  bool has_two_eyes(const Board<N>& board, const Points& chain, Color color) const {
    const Points& liberties = board.liberties(chain.first());
    const Points gaps = board.on_board() - board.stones(color);
    const Points inner = gaps & region_.all;
    const Points spoilers =
        (board.empty() - liberties) | (board.stones(color) - chain).adjacent() | (gaps - inner);
    const Points eyes = liberties - (spoilers & gaps).flood(inner);
    return eyes.any() && (eyes - Points::of(eyes.first()).flood(inner)).any();
  }

  bool is_safe(const Board<N>& board, Point stone) const {
    const Color color = color_of(board.cell(stone));
    const Points chain = board.chain_stones(stone);
    const Points escapes =
        board.liberties(stone) - region_.all - board.stones(opponent(color)).adjacent();
    return (chain & region_.safe_stones).any() || escapes.count() >= kEscapeLiberties ||
           has_two_eyes(board, chain, color);
  }

  // The empty points inside, and the liberties of the chains that race with the one at stake.
  Points candidates(const Board<N>& board, bool captured) const {
    const Point target = captured ? goal_.captor : goal_.target;
    const Points enemies = board.chain_stones(target).adjacent() &
                           board.stones(opponent(color_of(board.cell(target))));
    Points unsafe = board.on_board() - board.empty();
    for (const Color color : {Color::kBlack, Color::kWhite}) {
      unsafe -= (region_.safe_stones & board.stones(color)).flood(board.stones(color));
    }
    return (region_.inside & board.empty()) | board.liberties(target) |
           liberties_of_weak(board, unsafe & region_.all, 2) |
           liberties_of_weak(board, enemies & unsafe, std::max(2, board.liberty_count(target)));
  }

  bool is_playable(const Board<N>& board, Point move, Color mover) const {
    const auto takes_safe_stones = [&](int side) {
      return board.liberty_count(move + side) == 1 &&
             board.cell(move + side) == stone_of(opponent(mover)) &&
             (board.chain_stones(move + side) & region_.safe_stones).any();
    };
    return board.is_legal(move, mover) &&
           std::none_of(Grid<N>::kSides.begin(), Grid<N>::kSides.end(), takes_safe_stones);
  }

  // Captures and rescues come first, then moves that worked before, then those with most room.
  std::vector<std::pair<int, Point>> ranked_moves(const Board<N>& board, Turn turn) const {
    constexpr int kRankPerStoneInAtari = 1000;
    std::vector<std::pair<int, Point>> moves;
    candidates(board, turn.captured).for_each([&](Point move) {
      int rank = successes_[index(turn.mover)][move];
      for (const int side : Grid<N>::kSides) {
        rank += board.cell(move + side) == Cell::kEmpty ? 2 : 0;
        if (board.liberty_count(move + side) == 1) {
          rank += kRankPerStoneInAtari * board.chain_size(move + side);
        }
      }
      if (is_playable(board, move, turn.mover)) {
        moves.emplace_back(rank, move);
      }
    });
    std::sort(moves.rbegin(), moves.rend());
    moves.emplace_back(0, kPass);
    return moves;
  }

  // The result if nobody plays on.
  bool wins_as_it_stands(const Board<N>& board, bool captured) const {
    return captured || (goal_.seki_is_enough &&
                        !pass_alive_stones(board, opponent(attacker_)).test(goal_.target));
  }

  bool search_after(Board<N> board, Turn turn, Point move) {
    if (move != kPass) {
      board.play(move, turn.mover);
    } else if (turn.after_pass) {
      return wins_as_it_stands(board, turn.captured);
    } else {
      board.pass();
    }
    const bool has_captor = goal_.captor >= 0;
    if (has_captor && board.cell(goal_.captor) == Cell::kEmpty) {
      return false;
    }
    const bool captured = turn.captured || board.cell(goal_.target) == Cell::kEmpty;
    if (captured ? !has_captor || is_safe(board, goal_.captor) : is_safe(board, goal_.target)) {
      return captured;
    }
    return search(board, {opponent(turn.mover), captured, move == kPass, turn.depth + 1});
  }

  static std::uint64_t key_of(const Board<N>& board, Turn turn) {
    const int ko = board.ko_point(turn.mover) - kNoPoint;
    return board.hash() + 8 * ko + 4 * index(turn.mover) + (turn.captured ? 2 : 0) +
           (turn.after_pass ? 1 : 0);
  }

  bool search(const Board<N>& board, Turn turn) {
    const std::uint64_t key = key_of(board, turn);
    // A line that comes back to this position, or never ends, leaves the target as it is.
    const auto [known, is_new] = results_.try_emplace(key, turn.captured);
    if (!is_new || turn.depth == kMaxDepth) {
      return known->second;
    }
    const bool wanted = turn.mover == attacker_;
    for (const auto& [rank, move] : ranked_moves(board, turn)) {
      if (--nodes_ > 0 && search_after(board, turn, move) == wanted) {
        ++successes_[index(turn.mover)][move];
        return results_[key] = wanted;
      }
    }
    return results_[key] = !wanted;
  }

  Color attacker_;
  LifeRegion<N> region_;
  CaptureGoal goal_;
  int& nodes_;
  std::unordered_map<std::uint64_t, bool> results_;
  std::array<PointMap<N, int>, 2> successes_;
};

}  // namespace tobi
