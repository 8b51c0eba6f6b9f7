#pragma once

#include <array>
#include <optional>

#include "ai/count/dame_filling.h"
#include "ai/count/life_reader.h"
#include "ai/count/wall_reader.h"
#include "ai/tactics/chains.h"
#include "rules/life/benson.h"

namespace tobi {

// A group with more empty points than this is sure of its eyes.
inline constexpr int kMaxCrampedPoints = 8;

// Finds teire: the fewest moves that one side, the owner, must add inside its own territory to keep
// its walls and eyes once the neutral points are filled.
template <int N>
class TeireFinder {
 public:
  using Points = Bitboard<N>;
  using State = DameFilling<N>;
  using Attack = typename WallReader<N>::Attack;

  // Past the budget, only ladders are read.
  TeireFinder(Color owner, const Points& neutral, const Points& enemy_claim, const Budget& budget)
      : owner_(owner),
        enemy_(opponent(owner)),
        neutral_(neutral),
        enemy_claim_(enemy_claim),
        budget_(budget) {}

  bool has_budget() const { return !budget_.is_spent(); }

  // An attack on the chains of either colour that have a stone in `focus`.
  std::optional<Attack> find_attack(const State& state, Color defender, const Points& focus) {
    const Color attacker = opponent(defender);
    return WallReader<N>(attacker, state.living(defender) - state.lost, state.living(attacker),
                         budget_)
        .find(state.board, focus - state.lost - state.dead);
  }

  State after_defence(const State& state, Point move) const {
    State next = state.after(move, owner_);
    if (!neutral_.test(move) || state.enclosed(owner_).test(move)) {
      next.defences.set(move);
    }
    return next;
  }

  // Defends against each attack in `focus` together with those next to it, which one move may serve
  // too.
  void defend_walls(State& state, const Points& focus) {
    const Points earlier = state.defences;
    while (const auto attack = find_attack(state, owner_, focus | (state.defences - earlier))) {
      const Points attacked = attack->victims;
      std::optional<State> defended;
      for (int moves = 1; !defended && moves <= kMaxWallMoves; ++moves) {
        defended = defend_wall(state, attacked | attack->zone.adjacent(), moves, {});
      }
      if (!defended) {
        defended = defend_wall(state, attacked, 1, {});
      }
      if (defended && defended->board.hash() != state.board.hash()) {
        state = *defended;
      } else {
        state.lost |= attacked;
      }
    }
  }

  // Visits each group of the owner that has little room: its stones, with the points they enclose.
  template <typename Visit>
  void for_each_cramped_group(const State& state, const Points& territory, Visit visit) const {
    (state.living(owner_) | territory).for_each_region([&](const Points& group) {
      const int room = (group & state.board.empty()).count();
      if (room >= 2 && room <= kMaxCrampedPoints) {
        visit(group);
      }
    });
  }

  // Secures the groups beside `focus` that are sealed in, and that the enemy could kill, or turn
  // into a seki or a ko. If it could do so from the `start`, it has let the chance go.
  void defend_eyes(State& state, const State& start, const Points& focus) {
    for_each_cramped_group(state, state.enclosed(owner_), [&](const Points& group) {
      const bool is_sealed = ((group.adjacent() & state.board.empty()) - group).none();
      if (!is_sealed || (group & focus).none() || !can_be_spoiled(state, group) ||
          can_be_spoiled(start, group | (group.adjacent() & start.board.empty()))) {
        return;
      }
      for (int moves = 1; moves <= kMaxEyeMoves; ++moves) {
        if (const auto defended = defend_eye(state, group, group & state.board.empty(), moves)) {
          state = *defended;
          return;
        }
      }
    });
  }

 private:
  static constexpr int kNodesPerEyeQuestion = 1500;
  // The most moves that one weak spot may need.
  static constexpr int kMaxWallMoves = 4;
  static constexpr int kMaxEyeMoves = 2;

  // The position after `moves` defences or fewer, none on `tried`, that leave no attack in `focus`.
  std::optional<State> defend_wall(const State& state, const Points& focus, int moves,
                                   Points tried) {
    const auto attack = find_attack(state, owner_, focus);
    if (!attack) {
      return state;
    }
    // Several moves may also capture dead stones that a single one would not reach.
    const Points dead_beside = attack->victims.adjacent() & state.dead & state.board.stones(enemy_);
    const Points zone = attack->zone | liberties_of_weak(state.board, dead_beside, moves);
    Points rest = (zone & state.board.empty()) - enemy_claim_ - tried;
    for (; moves > 0 && rest.any(); rest -= tried) {
      const Point move = rest.first();
      tried.set(move);
      if (!state.is_peaceful(move, owner_)) {
        continue;
      }
      const int left = has_budget() ? moves - 1 : 0;
      if (auto end =
              defend_wall(after_defence(state, move), focus | Points::of(move), left, tried)) {
        return end;
      }
    }
    return std::nullopt;
  }

  std::optional<State> defend_eye(const State& state, const Points& group, Points rest, int moves) {
    if (moves == 0) {
      return has_budget() && !can_be_spoiled(state, group) ? std::optional(state) : std::nullopt;
    }
    while (rest.any()) {
      const Point move = rest.first();
      rest.reset(move);
      if (state.is_peaceful(move, owner_)) {
        if (auto end = defend_eye(after_defence(state, move), group, rest, moves - 1)) {
          return end;
        }
      }
    }
    return std::nullopt;
  }

  // No is also the answer when reading does not come to an end.
  bool can_be_spoiled(const State& state, const Points& group) {
    const Point target = largest_chain(state.board, group & state.living(owner_));
    if (target == kNoPoint || !has_budget() ||
        pass_alive_stones(state.board, owner_).test(target)) {
      return false;
    }
    const auto wide = [](const Points& points) { return convert<kMaxBoardSize>(points); };
    const GameBoard board(state.board);
    Budget share = budget_.at_most(kNodesPerEyeQuestion);
    return can_spoil_eyes(board, GameGrid::point(Grid<N>::vertex(target)), wide(group),
                          wide(state.living(enemy_)), share);
  }

  Color owner_;
  Color enemy_;
  Points neutral_;
  Points enemy_claim_;
  Budget budget_;
};

}  // namespace tobi
