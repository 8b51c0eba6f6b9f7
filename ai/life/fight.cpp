#include "ai/life/fight.h"

#include <algorithm>

#include "ai/life/groups.h"
#include "ai/tactics/chains.h"
#include "ai/tactics/liberties.h"
#include "rules/life/benson.h"

namespace tobi {
namespace {

// The rows of the network's biases.
enum Role : std::uint8_t {
  kLiving,
  kKilling,
  kRacing,
  kConnecting,
  kCutting,
  kFindingStake,
  kKoMaster,
  kAgainstKoMaster,
  kRoles
};

// The smallest window that holds these points with so many lines round them, and the edge of the
// board where that is near.
Window window_around(const PointSet& points, int margin, int size) {
  Vertex low{size, size};
  Vertex high{0, 0};
  for (const Vertex vertex : to_vertices(points)) {
    low = {std::min(low.x, vertex.x - margin), std::min(low.y, vertex.y - margin)};
    high = {std::max(high.x, vertex.x + margin), std::max(high.y, vertex.y + margin)};
  }
  const auto from = [](int first) { return first <= 2 ? 0 : first; };
  const auto to = [&](int last) { return last >= size - 3 ? size : last + 1; };
  return {{from(low.x), from(low.y)}, to(high.x) - from(low.x), to(high.y) - from(low.y)};
}

// Where a fight about `focus` may lead: a few steps through empty points and friends that are
// unsettled too, and round the chains on the way that are short of liberties.
PointSet reach_of(const Survey& survey, const PointSet& focus, int steps) {
  constexpr int kFewLiberties = 3;
  const GameBoard& board = survey.board();
  PointSet reach = focus;
  for (const Color color : kColors) {
    const PointSet passable = board.empty() | (board.stones(color) - survey.trusted());
    PointSet own = focus - board.stones(opponent(color));
    for (int step = 0; step < steps; ++step) {
      own = whole_chains(board, within_steps(own, 1, passable));
    }
    reach |= own | (own.adjacent() & board.empty() & (own - board.empty()).adjacent());
  }
  const PointSet near = within_steps(within_steps(focus, 1, board.empty()), 1, board.on_board());
  return reach | liberties_of_weak(board, near - board.empty(), kFewLiberties) |
         within_steps(focus, 2, board.on_board());
}

// A group lives if over a third of its stones do.
bool is_enough(const PointSet& kept, const PointSet& group) {
  return 3 * (kept & group).count() > group.count();
}

bool is_out_of_danger(const GameBoard& board, const PointSet& group, Color color,
                      const PointSet& area) {
  PointSet safe = pass_alive_stones(board, color);
  (group & board.stones(color)).for_each([&](Point stone) {
    if ((board.liberties(stone) - area).any()) {
      safe.set(stone);
    }
  });
  return is_enough(safe, group);
}

// Whether these stones share a liberty with the enemy that neither side can fill.
bool is_in_seki(const GameBoard& board, const PointSet& stones, Color color) {
  const PointSet shared = whole_chains(board, stones).adjacent() & board.empty() &
                          board.stones(opponent(color)).adjacent();
  return std::ranges::any_of(to_vertices(shared), [&](Vertex liberty) {
    return std::ranges::all_of(kColors, [&](Color filler) {
      return liberties_after(board, GameGrid::point(liberty), filler).count() == 1;
    });
  });
}

// Whether so many more stones could join the chains, if weak enemies in the way were taken.
bool is_within_reach(const GameBoard& board, const Fight& fight) {
  constexpr int kWeakLiberties = 4;
  PointSet free = board.stones(fight.owner);
  for_each_chain(board, board.stones(opponent(fight.owner)) & fight.area, [&](Point stone) {
    free |= board.liberty_count(stone) <= kWeakLiberties ? board.chain_stones(stone) : PointSet{};
  });
  PointSet reached = fight.stones.flood(free);
  for (int step = 0; step < fight.longest_link && (reached & fight.others).none(); ++step) {
    reached = (reached | (reached.adjacent() & board.empty())).flood(free | reached);
  }
  return (reached & fight.others).any();
}

std::optional<FightResult> result_for_owner(const Fight& fight, const GameBoard& board, Color mover,
                                            bool both_passed) {
  using enum FightResult;
  const PointSet& own = board.stones(fight.owner);
  if (!is_enough(own, fight.stones)) {
    return kLoss;
  }
  if (fight.goal == LifeGoal::kConnection) {
    const Point first = fight.stones.first();
    if (board.chain_id(first) == board.chain_id(fight.others.first()) &&
        (mover == fight.owner || board.liberty_count(first) > 1)) {
      return kWin;
    }
    return both_passed || !is_enough(own, fight.others) || !is_within_reach(board, fight)
               ? std::optional(kLoss)
               : std::nullopt;
  }
  const Color enemy = opponent(fight.owner);
  if (fight.goal == LifeGoal::kRace && !is_enough(board.stones(enemy), fight.others)) {
    return kWin;
  }
  const bool is_safe = is_out_of_danger(board, fight.stones, fight.owner, fight.area);
  if (fight.goal == LifeGoal::kRace) {
    return both_passed || (is_safe && is_out_of_danger(board, fight.others, enemy, fight.area))
               ? std::optional(kSeki)
               : std::nullopt;
  }
  if (!is_safe && !both_passed) {
    return std::nullopt;
  }
  return !is_safe && is_in_seki(board, fight.stones & own, fight.owner) ? kSeki : kWin;
}

}  // namespace

Odds certain(FightResult result) {
  Odds odds{};
  odds[static_cast<int>(result)] = 1;
  return odds;
}

Odds reversed(Odds odds) {
  std::ranges::reverse(odds);
  return odds;
}

Odds blend(Odds odds, const Odds& other, float share_of_other) {
  for (std::size_t i = 0; i < odds.size(); ++i) {
    odds[i] += share_of_other * (other[i] - odds[i]);
  }
  return odds;
}

Fight::Fight(const Survey& survey, LifeGoal aim, const PointSet& group, const PointSet& other_group)
    : goal(aim),
      owner(color_of(survey.board().cell(group.first()))),
      stones(group),
      others(other_group) {
  const GameBoard& board = survey.board();
  const PointSet reach =
      goal == LifeGoal::kConnection && stones != others
          ? reach_of(survey, corridor(board, stones, others, 0) - stones - others, 0)
          : reach_of(survey, stones | others, 3);
  window = window_around(reach, 1, board.size());
  area = window.points<kMaxBoardSize>();
  rim = area & (board.on_board() - area).adjacent();
  if (goal == LifeGoal::kLife) {
    barred = rim & survey.sure_area(opponent(owner));
  } else if (goal == LifeGoal::kConnection) {
    constexpr int kLongestDetour = 2;
    longest_link = distance_between(board, stones, others) + kLongestDetour;
  }
}

Fight::Fight(const GameBoard& board, const PointSet& view)
    : window(window_around(view - board.empty(), 1, board.size())),
      area(window.points<kMaxBoardSize>()),
      rim(area & (board.on_board() - area).adjacent()) {}

std::optional<FightResult> Fight::result(const GameBoard& board, Color mover,
                                         bool both_passed) const {
  const std::optional<FightResult> found =
      vectorised([&] { return result_for_owner(*this, board, mover, both_passed); });
  if (!found || mover == owner || found == FightResult::kSeki) {
    return found;
  }
  return found == FightResult::kWin ? FightResult::kLoss : FightResult::kWin;
}

float Fight::worth(FightResult result, Color color) const {
  constexpr float kLifeInSeki = 0.85F;
  const float seki = goal != LifeGoal::kLife ? 0.5F
                     : color == owner        ? kLifeInSeki
                                             : 1 - kLifeInSeki;
  const auto [good_ko, bad_ko] = !shuns_ko           ? std::pair(0.6F, 0.4F)
                                 : color == shuns_ko ? std::pair(0.35F, 0.25F)
                                                     : std::pair(0.75F, 0.65F);
  return std::array{1.0F, good_ko, seki, bad_ko, 0.0F}[static_cast<int>(result)];
}

float Fight::worth(const Odds& odds, Color color) const {
  float sum = 0;
  for (std::size_t i = 0; i < odds.size(); ++i) {
    sum += odds[i] * worth(static_cast<FightResult>(i), color);
  }
  return sum;
}

Odds Fight::after_threats(const Odds& odds, Color color, int threats) const {
  if (threats == 0) {
    return odds;
  }
  if (sign(color) * threats < 0) {
    return reversed(after_threats(reversed(odds), opponent(color), threats));
  }
  Odds paid{};
  for (std::size_t i = 0; i < odds.size(); ++i) {
    const bool is_better =
        worth(static_cast<FightResult>(i), color) > worth(FightResult::kBadKo, color);
    paid[is_better ? static_cast<std::size_t>(FightResult::kBadKo) : i] += odds[i];
  }
  return paid;
}

unsigned Fight::roles(Color mover, int threats) const {
  const Role role = stones.none()             ? kFindingStake
                    : goal == LifeGoal::kRace ? kRacing
                    : goal == LifeGoal::kLife ? (mover == owner ? kLiving : kKilling)
                                              : (mover == owner ? kConnecting : kCutting);
  const Role in_ko = sign(mover) * threats > 0 ? kKoMaster : kAgainstKoMaster;
  return 1U << role | (threats != 0 ? 1U << in_ko : 0);
}

void Fight::describe(const GameBoard& board, Color mover, NetworkInputs& inputs) const {
  describe_position(board, window, mover, kNoRecentMoves, inputs);
  const auto planes = [&](Point point) -> std::uint32_t& {
    return inputs.planes[window.place(GameGrid::vertex(point))];
  };
  const auto mark = [&](const PointSet& points, int plane) {
    (points & area).for_each([&](Point point) { planes(point) |= 1U << plane; });
  };
  // In a race, the mover's stones come first.
  const bool swaps = goal == LifeGoal::kRace && mover != owner;
  mark(swaps ? others : stones, Plane::kAtStake);
  mark(swaps ? stones : others, Plane::kAlsoAtStake);
  mark(rim, Plane::kRim);
  mark(barred, Plane::kBarred);
  // A chain in a ladder does not get out by running off the window.
  rim.for_each([&](Point point) {
    if ((planes(point) >> Plane::kRunsIntoLadder & 1U) != 0 ||
        (mover == owner && barred.test(point))) {
      planes(point) &= ~(1U << Plane::kLegal);
    }
  });
}

const FightEvaluation& Fight::evaluate(CachedEvaluator<kMaxBoardSize>& evaluator,
                                       const GameBoard& board, Color mover, int threats) const {
  const unsigned chosen = roles(mover, threats);
  const std::uint64_t key = mixed(board.hash(), index(mover), board.ko_point(mover), chosen);
  return evaluator.evaluate(key, window, [&](NetworkInputs& inputs) {
    describe(board, mover, inputs);
    NetworkMode mode{network, {}, true};
    for (int role = 0; role < kRoles; ++role) {
      for (int i = 0; (chosen >> role & 1U) != 0 && i < kTrunkChannels; ++i) {
        mode.bias[i] += network->modes.at(role)[i];
      }
    }
    return mode;
  });
}

}  // namespace tobi
