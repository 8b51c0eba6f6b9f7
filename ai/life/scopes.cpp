#include "ai/life/scopes.h"

#include "ai/life/groups.h"
#include "rules/life/benson.h"

namespace tobi {
namespace {

// The chains that a problem book would take for safe: they have liberties of their own, away from
// the fight, and face open space or look alive.
PointSet walls_around(const Survey& survey, const PointSet& focus) {
  constexpr int kOwnLiberties = 3;
  const GameBoard& board = survey.board();
  const PointSet candidates = (survey.trusted() | stones_with_room(board)) - focus;
  PointSet walls;
  for (const Color color : kColors) {
    (candidates & board.stones(color)).for_each_region([&](const PointSet& chain) {
      const PointSet liberties = chain.adjacent() & board.empty();
      if (liberties.count() > kOwnLiberties &&
          (liberties - focus.adjacent()).count() >= kOwnLiberties) {
        walls |= chain;
      }
    });
  }
  return walls;
}

// Where a group that is under siege can look for life: a few steps from its stones, fewer along
// the `safe` enemy stones, with the corners behind and the liberties of the chains inside.
PointSet siege_area(const GameBoard& board, const PointSet& group, const PointSet& safe) {
  constexpr int kSteps = 4;
  constexpr int kLargestCorner = 12;
  const Color owner = color_of(board.cell(group.first()));
  const PointSet open = board.on_board() - safe;
  const PointSet by_wall = (safe & board.stones(opponent(owner))).adjacent() & board.empty();
  PointSet area = group;
  PointSet before = group;
  for (int step = 0; step < kSteps; ++step) {
    // A step from beside the wall counts double.
    const PointSet ready = (area - by_wall) | before;
    before = area;
    area = whole_chains(board, area | (ready.adjacent() & open));
  }
  const PointSet near = whole_chains(board, within_steps(group, 2, open)) - board.empty();
  area |= near.adjacent() & board.empty();
  (open - area).for_each_region([&](const PointSet& rest) {
    if (rest.count() <= kLargestCorner && (rest & by_wall).none() &&
        (rest.adjacent() & area).any()) {
      area |= rest;
    }
  });
  return area;
}

PointSet pass_alive_stones(const GameBoard& board) {
  return pass_alive_stones(board, Color::kBlack) | pass_alive_stones(board, Color::kWhite);
}

}  // namespace

ProofScope proof_scope(const Survey& survey, const Fight& fight) {
  constexpr int kSteps = 5;
  constexpr int kCorridorSlack = 4;
  const GameBoard& board = survey.board();
  const PointSet focus = fight.stones | fight.others;
  const PointSet safe = pass_alive_stones(board) - focus;
  if (fight.goal == LifeGoal::kConnection) {
    return {corridor(board, fight.stones, fight.others, kCorridorSlack), safe};
  }
  ProofScope scope({}, safe);
  for (const Color winner : kColors) {
    const PointSet conceded = walls_around(survey, focus) & board.stones(opponent(winner));
    scope.areas[index(winner)] =
        fight.goal == LifeGoal::kLife && winner == fight.owner
            ? siege_area(board, focus, safe | conceded)
            : within_steps(focus, kSteps, board.on_board() - safe - conceded);
  }
  return scope;
}

ProofScope race_scope(const Survey& survey, const LifeQuestion& race) {
  constexpr int kOwnLiberties = 3;
  const GameBoard& board = survey.board();
  const PointSet own = board.chain_stones(GameGrid::point(race.stone));
  const PointSet other = board.chain_stones(GameGrid::point(race.other));
  const PointSet focus = own | other;
  PointSet safe = (pass_alive_stones(board) - focus) | walls_around(survey, focus);
  // So are the larger chains that have a way out of their own, and that neither side can join.
  for (const Color color : kColors) {
    const PointSet links = (focus & board.stones(color)).adjacent() & board.empty();
    (board.stones(color) - focus).for_each_region([&](const PointSet& chain) {
      const PointSet liberties = chain.adjacent() & board.empty();
      const int own_liberties = (liberties - focus.adjacent()).count();
      if ((liberties & links).none() &&
          own_liberties >= kOwnLiberties + (chain.count() > kOwnLiberties ? 0 : 2)) {
        safe |= chain;
      }
    });
  }
  ProofScope scope(siege_area(board, own, safe) | siege_area(board, other, safe), safe);
  scope.counts_liberties = true;
  return scope;
}

}  // namespace tobi
