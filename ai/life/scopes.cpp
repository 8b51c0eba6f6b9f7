#include "ai/life/scopes.h"

#include "ai/life/groups.h"

namespace tobi {
namespace {

constexpr int kProofSteps = 5;
// A chain with this many liberties elsewhere hardly ever matters.
constexpr int kAmpleLiberties = 5;
constexpr int kCorridorSlack = 4;

PointSet stones_with_ample_liberties(const GameBoard& board, const PointSet& focus) {
  PointSet result;
  for (const Color color : kColors) {
    (board.stones(color) - focus).for_each_region([&](const PointSet& chain) {
      const PointSet liberties = chain.adjacent() & board.empty();
      const bool may_join = (liberties & (focus & board.stones(color)).adjacent()).any();
      if (!may_join && (liberties - focus.adjacent()).count() >= kAmpleLiberties) {
        result |= chain;
      }
    });
  }
  return result;
}

// The chains that have a way out of their own, and that neither side of a race can join.
PointSet walls_of_race(const GameBoard& board, const PointSet& focus) {
  constexpr int kOwnLiberties = 3;
  const PointSet fight = within_steps(focus, 1, board.empty());
  PointSet result;
  for (const Color color : kColors) {
    const PointSet links = (focus & board.stones(color)).adjacent() & board.empty();
    (board.stones(color) - focus).for_each_region([&](const PointSet& chain) {
      const PointSet liberties = chain.adjacent() & board.empty();
      if ((liberties & links).none() && (liberties - fight).count() >= kOwnLiberties &&
          chain.count() > kOwnLiberties) {
        result |= chain;
      }
    });
  }
  return result;
}

}  // namespace

Scopes::Scopes(const GameBoard& board, const LifeQuestion& question, const PointSet& trusted) {
  const Point stone = GameGrid::point(question.stone);
  const Color owner = color_of(board.cell(stone));
  const PointSet chain = board.chain_stones(stone);
  const PointSet other = question.goal == LifeGoal::kLife
                             ? chain
                             : board.chain_stones(GameGrid::point(question.other));
  PointSet focus = chain | other;
  strict.safe = safe_stones(board,
                            question.goal == LifeGoal::kLife
                                ? linked_stones(board, stone, board.on_board() - trusted)
                                : focus,
                            trusted);
  loose.safe = strict.safe;
  if (question.goal == LifeGoal::kLife) {
    const PointSet outer_friends = outer_stones(board, chain, trusted) & board.stones(owner);
    focus = linked_stones(
        board, stone,
        board.on_board() - strict.safe - (trusted.test(stone) ? PointSet{} : outer_friends));
    loose.safe |= outer_stones(board, focus, trusted);
    loose.safe |=
        stones_with_ample_liberties(board, focus) & trusted & board.stones(opponent(owner));
    loose.area = siege_area(board, focus, loose.safe);
    loose.besieger = opponent(owner);
  } else if (question.goal == LifeGoal::kRace) {
    loose.safe |= stones_with_ample_liberties(board, focus) | outer_stones(board, focus, trusted);
    loose.safe |= walls_of_race(board, focus);
    loose.counts_liberties = true;
    loose.area = siege_area(board, chain, loose.safe) | siege_area(board, other, loose.safe);
  } else {
    strict.safe -= board.stones(owner);
    loose.safe = (strict.safe | stones_with_ample_liberties(board, focus)) - board.stones(owner);
    loose.area = corridor(board, chain, other, kCorridorSlack);
    loose.besieger = opponent(owner);
  }
  strict.area = question.goal == LifeGoal::kConnection
                    ? loose.area
                    : within_steps(focus, kProofSteps, board.on_board() - strict.safe);
}

}  // namespace tobi
