#include "ai/life/local_goal.h"

#include <algorithm>
#include <array>

#include "ai/cpu/vector_path.h"
#include "ai/life/eye_space.h"
#include "ai/life/liberty_count.h"

namespace tobi {
namespace {

using Kind = LocalGoal::Kind;
using Verdict = LocalGoal::Verdict;
using Steps = std::array<std::uint8_t, kMaxSpots>;

constexpr int kFarSteps = 7;
// A group with about so many spots for eyes is as hard to kill as to save.
constexpr int kCriticalEyeSpace = 6;

// How many stones it takes to reach each spot from the chain at `stone`. The way leads through
// friends for nothing, and through enemies that are short of liberties.
Steps steps_from(const LocalBoard& board, Spot stone) {
  const LocalRegion& region = board.region();
  const Color color = board.chain(stone).color;
  Spots passable = board.empty();
  board.for_each_chain(board.stones(opponent(color)), [&](const LocalBoard::Chain& enemy) {
    if (enemy.liberty_count <= 3) {
      passable |= enemy.stones;
    }
  });
  Steps steps;
  steps.fill(kFarSteps);
  Spots reached;
  Spots fresh = board.chain(stone).stones;
  for (int step = 0; step < kFarSteps && fresh.any(); ++step) {
    fresh.for_each([&](Spot spot) { steps[spot] = static_cast<std::uint8_t>(step); });
    reached |= fresh;
    fresh = (region.adjacent(fresh) & passable) - reached;
    fresh = region.flood(fresh, (board.stones(color) | (passable - board.empty())) - reached);
  }
  return steps;
}

std::optional<Verdict> judge_group(const LocalBoard& board, const LocalGoal& goal) {
  const bool seeker_owns = goal.kind == Kind::kTwoEyes;
  const Color owner = goal.owner();
  const Spots survivors = goal.group & board.stones(owner);
  const int least = goal.needs_every_stone ? goal.group.count() : goal.group.count() / 3 + 1;
  const auto is_enough = [&](const Spots& stones) { return (stones & survivors).count() >= least; };
  if (is_enough(board.safe_stones(owner))) {
    return Verdict{seeker_owns, board.safe_stones(owner)};
  }
  if (const Spots zone = board.pass_alive_zone(owner); is_enough(zone)) {
    return Verdict{seeker_owns, zone};
  }
  // Too few are left, or too few of them can still make eyes.
  Spots hopeful = survivors;
  Spots zone = goal.group - survivors;
  for (Spots rest = survivors; is_enough(hopeful);) {
    if (rest.none() || is_enough(hopeful - rest)) {
      return std::nullopt;
    }
    const EyeSpace space(board, rest.first(), !goal.gives_up_early);
    if (const Spots dead = space.dead_zone(); dead.any()) {
      hopeful -= space.area();
      zone |= dead;
    }
    rest -= space.area();
  }
  return Verdict{!seeker_owns, zone};
}

std::optional<Verdict> judge_race(const LocalBoard& board, const LocalGoal& goal) {
  const LocalBoard::Chain& target = board.chain(goal.target);
  if (target.is_safe()) {
    return Verdict{false, target.stones};
  }
  if (const Spots zone = board.pass_alive_zone(target.color); zone.test(goal.target)) {
    return Verdict{false, zone};
  }
  if (const auto wins = goal.counts_liberties ? wins_by_liberties(board, goal.other, goal.target)
                                              : std::nullopt) {
    return Verdict{*wins, board.region().all};
  }
  const LocalBoard::Chain& own = board.chain(goal.other);
  const Spots zone = own.is_safe() ? EyeSpace(board, goal.target, true).dead_zone() : Spots{};
  return zone.any() ? std::optional(Verdict{true, zone | own.stones}) : std::nullopt;
}

std::optional<Verdict> judge_connection(const LocalBoard& board, Spot first, Spot second) {
  const LocalBoard::Chain& chain = board.chain(first);
  if (chain.stones.test(second) || (chain.is_safe() && board.chain(second).is_safe())) {
    return Verdict{true, chain.stones | board.chain(second).stones};
  }
  const LocalRegion& region = board.region();
  const Spots& wall = board.safe_stones(opponent(chain.color));
  const Spots area = region.flood(chain.stones, region.all - wall);
  if (area.test(second) || (area & region.beside_safe[index(chain.color)]).any()) {
    return std::nullopt;
  }
  return Verdict{false, region.flood(area, wall)};
}

// Sets of moves that are exactly alike. Those are the plain liberties of a race: a stone there
// joins a safe chain or one whose capture ends the fight, and touches no other.
std::array<Spots, 3> plain_liberties(const LocalBoard& board, const LocalGoal& goal) {
  if (goal.kind == Kind::kConnect) {
    return {};
  }
  const LocalRegion& region = board.region();
  // For each colour: the spots beside the chain at stake, and those beside safe stones.
  std::array<Spots, 2> by_target;
  std::array<Spots, 2> by_safe;
  Spots others = region.all - board.empty();
  for (const Spot stone : {goal.main_stone(board), goal.other}) {
    const bool is_decisive = goal.other != kNoSpot ||
                             (stone != kNoSpot && (goal.group - board.chain(stone).stones).none());
    if (is_decisive && !board.chain(stone).is_safe()) {
      by_target[index(board.chain(stone).color)] = board.chain(stone).liberties;
      others -= board.chain(stone).stones;
    }
  }
  for (const Color color : kColors) {
    by_safe[index(color)] =
        region.adjacent(board.safe_stones(color)) | region.beside_safe[index(color)];
    others -= board.safe_stones(color);
  }
  const Spots by_others = region.adjacent(others);
  std::array sets{(by_target[0] & by_safe[1]) - by_target[1] - by_safe[0],
                  (by_target[1] & by_safe[0]) - by_target[0] - by_safe[1],
                  (by_target[0] & by_target[1]) - by_safe[0] - by_safe[1]};
  for (Spots& alike : sets) {
    alike -= by_others;
    const Spots unlike = region.adjacent(alike) & (board.empty() - alike);
    alike -= region.flood(unlike, alike);
  }
  return sets;
}

int tactical_rank(const LocalBoard& board, Spot move, Color mover,
                  const LocalBoard::Effect& effect) {
  const Spots& neighbors = board.region().neighbors[move];
  int rank = 2 * (neighbors & board.empty()).count();
  if (effect.captured.any()) {
    rank += 10 + 4 * effect.captured.count();
  } else if (effect.liberty_count == 1) {
    rank -= 6 + 2 * effect.size;
  }
  if ((neighbors - board.stones(mover)).none() &&
      !board.region().beside_safe[index(opponent(mover))].test(move)) {
    rank -= 20;
  }
  board.for_each_chain(neighbors, [&](const LocalBoard::Chain& neighbor) {
    if (effect.liberty_count == 1) {
      return;
    }
    if (neighbor.color == mover && neighbor.liberty_count == 1) {
      rank += 10 + 4 * neighbor.stones.count();
    } else if (neighbor.liberty_count == 2) {
      rank += neighbor.color == mover ? 2 : 6;
    }
  });
  return rank;
}

// How each spot lies to the stones at stake.
struct Bearings {
  Bearings(const LocalBoard& board, const LocalGoal& goal, Spot target)
      : from_target(steps_from(board, target)),
        from_other(goal.other == kNoSpot ? from_target : steps_from(board, goal.other)),
        eyes(goal.other == kNoSpot ? EyeSpace(board, target, false).eyes() : Spots{}) {}

  int rank(const LocalRegion& region, const LocalGoal& goal, Spot spot, Color mover) const {
    if (goal.other == kNoSpot) {
      // The point that would spoil most of the eye space is vital to both sides.
      return 5 * (region.neighbors[spot] & eyes).count() +
             2 * (region.diagonals[spot] & eyes).count() - 3 * from_target[spot];
    }
    if (goal.kind == Kind::kConnect) {
      return -6 * (from_target[spot] + from_other[spot]);
    }
    // In a race, each side goes for the other's liberties.
    const int to_attack = mover == goal.seeker ? from_target[spot] : from_other[spot];
    const int to_defend = mover == goal.seeker ? from_other[spot] : from_target[spot];
    return -5 * std::min(to_attack, to_defend + 1) - (to_defend == 1 ? 6 : 0);
  }

  Steps from_target;
  Steps from_other;
  Spots eyes;
};

}  // namespace

std::optional<Verdict> LocalGoal::judge(const LocalBoard& board) const {
  return vectorised([&] {
    if (other == kNoSpot) {
      return judge_group(board, *this);
    }
    // Play stops at a capture, so neither spot can have been filled again.
    if (board.empty().test(target)) {
      return std::optional(Verdict{kind == Kind::kCapture, Spots::of(target)});
    }
    if (board.empty().test(other)) {
      return std::optional(Verdict{false, Spots::of(other)});
    }
    return kind == Kind::kConnect ? judge_connection(board, target, other)
                                  : judge_race(board, *this);
  });
}

Spot LocalGoal::main_stone(const LocalBoard& board) const {
  Spot best = target;
  int most = 0;
  board.for_each_chain(group & board.stones(owner()), [&](const LocalBoard::Chain& chain) {
    if (const int size = (chain.stones & group).count(); size > most) {
      most = size;
      best = chain.stones.first();
    }
  });
  return best;
}

Spots LocalGoal::list_moves(const LocalBoard& board, Color mover,
                            std::vector<RankedMove>& moves) const {
  return vectorised([&] {
    const Spot stone = main_stone(board);
    const Bearings bearings(board, *this, stone);
    Spots plain;
    Spots listed = board.empty();
    for (const Spots& alike : plain_liberties(board, *this)) {
      if (alike.count() > 1) {
        plain |= alike;
        listed -= alike - Spots::of(alike.first());
      }
    }
    moves.clear();
    listed.for_each([&](Spot spot) {
      const LocalBoard::Effect effect = board.effect(spot, mover);
      if (effect.liberty_count > 0) {
        const int rank = bearings.rank(board.region(), *this, spot, mover);
        moves.push_back({spot, rank + tactical_rank(board, spot, mover, effect), effect});
      }
    });
    return plain;
  });
}

int LocalGoal::difficulty(const LocalBoard& board) const {
  if (kind == Kind::kConnect) {
    return steps_from(board, target)[other] - 1;
  }
  if (other != kNoSpot) {
    return 0;
  }
  const int eye_room = std::clamp(
      (EyeSpace(board, main_stone(board), false).eyes().count() - kCriticalEyeSpace) / 2, -4, 4);
  return kind == Kind::kCapture ? eye_room : -eye_room;
}

}  // namespace tobi
