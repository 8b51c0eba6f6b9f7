#include "ai/life/estimator.h"

#include <algorithm>
#include <cmath>

#include "ai/life/groups.h"
#include "rules/life/benson.h"

namespace tobi {
namespace {

constexpr float kTrustedOwnership = 0.6F;
// Linked stones share a fate unless their ownership differs by more than this.
constexpr float kSameFate = 0.7F;
constexpr int kAreaSteps = 3;
// What the points around the stones weigh, so that life beats seki and a small life a large one.
constexpr float kSurroundingsWeight = 0.15F;
constexpr float kOuterStoneWeight = 0.5F;
// What the chain that was asked about weighs, against the rest of its group.
constexpr float kChainWeight = 0.3F;
constexpr int kLeastStake = 4;
constexpr int kLargestStake = 12;
// A move that gives up this share of the stake is a mistake.
constexpr float kMistake = 0.3F;

Color color_at(const GameBoard& board, Point stone) {
  return color_of(board.cell(stone));
}

// From -1 to 1: how firmly `color` holds the weakest point of its best way between two stones.
float link_strength(const GameBoard& board, const Ownership& ownership, Color color, Point first,
                    Point second, const PointSet& area) {
  constexpr int kLevels = 10;
  const PointSet& stones = board.stones(color);
  PointSet way = stones;
  for (int level = kLevels; level > -kLevels && stones.test(first) && stones.test(second);
       --level) {
    const float strength = static_cast<float>(level) / kLevels;
    if (PointSet::of(first).flood(way).test(second)) {
      return strength;
    }
    area.for_each([&](Point point) {
      if (static_cast<float>(sign(color)) * ownership[point] > strength - 1.0F / kLevels) {
        way.set(point);
      }
    });
  }
  return -1;
}

// A living group is in seki if it has one eye at most, and is up against enemies that have no more.
bool looks_like_seki(const GameBoard& board, const Ownership& ownership, const PointSet& group) {
  constexpr int kLargestEye = 2;
  const Color color = color_at(board, group.first());
  const auto owned_beside = [&](const PointSet& stones, Color owner) {
    PointSet owned;
    (board.on_board() - board.stones(owner)).for_each([&](Point point) {
      if (static_cast<float>(sign(owner)) * ownership[point] > 0.5F) {
        owned.set(point);
      }
    });
    const PointSet held = stones.flood(owned | board.stones(owner)) & owned;
    return held.count() <= 1 || (held.count() <= kLargestEye && (held.adjacent() & held).any());
  };
  const PointSet shared = group.adjacent() & board.empty();
  bool has_partner = false;
  whole_chains(board, shared.adjacent() & board.stones(opponent(color)))
      .for_each_region([&](const PointSet& enemy) {
        has_partner |=
            held_by(opponent(color), ownership, enemy) > 0 && owned_beside(enemy, opponent(color));
      });
  return has_partner && owned_beside(group, color);
}

Point main_stone(const GameBoard& board, const PointSet& group) {
  Point best = group.first();
  group.for_each(
      [&](Point stone) { best = board.chain_size(stone) > board.chain_size(best) ? stone : best; });
  return best;
}

}  // namespace

Estimator::Estimator(const GameBoard& board, Color mover, const LifeLimits& limits)
    : board_(board), mover_(mover), limits_(limits) {
  for (const Color first : kColors) {
    view_.look(Frame(board), board, first);
    ownership_[index(first)] = view_.ownership;
  }
  for (const Color color : kColors) {
    board_.stones(color).for_each_region([&](const PointSet& chain) {
      if (held_by(color, ownership_[index(opponent(color))], chain) > kTrustedOwnership) {
        trusted_ |= chain;
      }
    });
  }
}

std::size_t Estimator::memory() const {
  return (static_cast<std::size_t>(limits_.memory_mb) << 20) / 8;
}

PointSet Estimator::group_at(Point stone) const {
  const Color color = color_at(board_, stone);
  const PointSet own = board_.chain_stones(stone);
  PointSet alike;
  board_.stones(color).for_each_region([&](const PointSet& chain) {
    if (std::ranges::all_of(ownership_, [&](const Ownership& ownership) {
          return std::abs(held_by(color, ownership, chain) - held_by(color, ownership, own)) <
                 kSameFate;
        })) {
      alike |= chain;
    }
  });
  return linked_stones(board_, stone, alike);
}

PointSet Estimator::area_around(const PointSet& stones) const {
  // Weak enemy chains are part of the fight, so the way leads round them too.
  PointSet passable = board_.empty();
  (board_.on_board() - board_.empty()).for_each([&](Point stone) {
    if (board_.liberty_count(stone) <= 3 || !trusted_.test(stone)) {
      passable.set(stone);
    }
  });
  PointSet area = stones;
  for (int step = 0; step < kAreaSteps; ++step) {
    area = whole_chains(board_, within_steps(area, 1, passable));
  }
  return area;
}

Frame Estimator::frame_for(PointSet fight) const {
  constexpr int kLargestPocket = 10;
  // A weak chain is shown whole, with its liberties.
  const PointSet weak =
      whole_chains(board_, within_steps(fight, 1, board_.on_board()) - board_.empty()) - trusted_;
  fight |= within_steps(weak, 1, board_.empty());
  fight |= fight.adjacent() & trusted_;
  (board_.on_board() - fight).for_each_region([&](const PointSet& pocket) {
    if (pocket.count() <= kLargestPocket) {
      fight |= pocket;
    }
  });
  Ownership mean;
  board_.on_board().for_each(
      [&](Point point) { mean[point] = (ownership_[0][point] + ownership_[1][point]) / 2; });
  return {board_, fight, mean};
}

void Estimator::ask(const LifeQuestion& question) {
  question_ = question;
  const Point stone = GameGrid::point(question.stone);
  const Color owner = color_at(board_, stone);
  if (question.goal == LifeGoal::kLife) {
    group_ = group_at(stone);
    const PointSet chain = board_.chain_stones(stone);
    const PointSet around = group_.adjacent() & board_.on_board();
    const auto worth = [=, group = group_](const GameBoard&, const Ownership& ownership) {
      const auto held = [&](const PointSet& points) {
        return held_by(Color::kBlack, ownership, points) / 2;
      };
      return kChainWeight * held(chain) + (1 - kChainWeight) * held(group) +
             kSurroundingsWeight * held(around | group);
    };
    search_.emplace(board_, mover_, frame_for(area_around(group_)), worth, memory());
    return;
  }
  const Point other = GameGrid::point(question.other);
  group_ = board_.chain_stones(stone);
  other_group_ = board_.chain_stones(other);
  if (question.goal == LifeGoal::kRace) {
    const auto worth = [this](const GameBoard&, const Ownership& ownership) {
      return (held_by(Color::kBlack, ownership, group_) +
              held_by(Color::kBlack, ownership, other_group_)) /
             4;
    };
    search_.emplace(board_, mover_, frame_for(area_around(group_ | other_group_)), worth, memory());
    return;
  }
  const PointSet between = corridor(board_, group_, other_group_, 1);
  const PointSet area = area_around(between - group_ - other_group_) | between;
  const auto worth = [=](const GameBoard& board, const Ownership& ownership) {
    return static_cast<float>(sign(owner)) *
           link_strength(board, ownership, owner, stone, other, area) / 2;
  };
  search_.emplace(board_, mover_, frame_for(area | group_ | other_group_), worth, memory());
}

LifeQuestion Estimator::ask_about_problem(Budget& budget) {
  is_problem_ = true;
  const PointSet stones = board_.on_board() - board_.empty();
  const PointSet inner = stones - (stones_with_room(board_) & trusted_);
  const PointSet around = (inner.adjacent() & board_.empty());
  // The larger side of the fight stands for the stake.
  const int stake = std::clamp(std::max((inner & board_.stones(Color::kBlack)).count(),
                                        (inner & board_.stones(Color::kWhite)).count()),
                               kLeastStake, kLargestStake);
  const auto worth = [=](const GameBoard&, const Ownership& ownership) {
    float sum = 0;
    stones.for_each([&](Point stone) {
      sum += (inner.test(stone) ? 1 : kOuterStoneWeight) * ownership[stone];
    });
    around.for_each([&](Point point) { sum += kSurroundingsWeight * ownership[point]; });
    return sum / static_cast<float>(2 * stake);
  };
  const PointSet area =
      within_steps(stones, 1, board_.on_board()) | within_steps(inner, 3, board_.empty());
  // The problem is about the group whose fate hangs most on who moves first.
  std::array<Ownership, 2> ends;
  for (const Color first : {opponent(mover_), mover_}) {
    search_.emplace(board_, first, frame_for(area), worth, memory());
    Budget share = budget.part(first == mover_ ? 1 : 0.15);
    search_->run(share, limits_.threads);
    ends[index(first)] = search_->variation(search_->ranked_moves().front()).ownership;
  }
  float largest = -1e9F;
  for (PointSet rest = stones; rest.any();) {
    const PointSet group = group_at(main_stone(board_, rest)) & rest;
    const Color color = color_at(board_, group.first());
    const float swing = held_by(color, ends[index(color)], group) -
                        held_by(color, ends[index(opponent(color))], group);
    // If no move makes a difference, it is the largest group that is shut in.
    const float weight = swing * static_cast<float>(group.count()) +
                         0.5F * static_cast<float>((group & inner).count());
    if (weight > largest) {
      largest = weight;
      group_ = group;
    }
    rest -= group;
  }
  const Point stone = main_stone(board_, group_);
  question_ = {LifeGoal::kLife, mover_, GameGrid::vertex(stone), {}};
  return question_;
}

Fate Estimator::fate_of(const PointSet& group, const Variation& best) const {
  const Color owner = color_at(board_, group.first());
  const bool is_connection = question_.goal == LifeGoal::kConnection;
  // The search's worth is surer than one position at the end of a line, where it measures this.
  const float held = is_problem_ || question_.goal == LifeGoal::kRace
                         ? held_by(owner, best.ownership, group)
                         : (owner == mover_ ? 2 : -2) * best.worth;
  if (best.ko_taker && std::abs(held) < (best.needs_threat ? 0.8F : 0.3F)) {
    return {LifeOutcome::kKo, *best.ko_taker};
  }
  if (is_connection) {
    return {held > 0 ? LifeOutcome::kConnected : LifeOutcome::kCut};
  }
  if (held < 0) {
    return {LifeOutcome::kDead};
  }
  const auto end = std::make_unique<GameBoard>(board_);
  for (Color color = mover_; const Point move : best.moves) {
    if (move != kPass) {
      end->play(move, color);
    }
    color = opponent(color);
  }
  const PointSet survivors = group & end->stones(owner);
  const bool is_seki =
      survivors.any() && looks_like_seki(*end, best.ownership, whole_chains(*end, survivors));
  return {is_seki ? LifeOutcome::kSeki : LifeOutcome::kAlive};
}

MoveLine Estimator::line_of(const Variation& variation) const {
  MoveLine line;
  for (const Point move : variation.moves) {
    line.push_back(GameGrid::vertex(move));
  }
  return line;
}

LifeAnswer Estimator::answer() {
  const std::vector<Point> moves = search_->ranked_moves();
  // A question is better answered by a move than by a pass.
  const bool skips_pass = moves.size() > 1 && moves[0] == kPass;
  const Variation best = search_->variation(moves[skips_pass ? 1 : 0]);
  LifeAnswer answer{question_, group_, fate_of(group_, best), {}, line_of(best), {}};
  if (question_.goal == LifeGoal::kRace) {
    answer.other_fate = fate_of(other_group_, best);
  }
  for (const Point move : search_->tempting_mistakes(best.worth - kMistake)) {
    answer.mistakes.push_back(line_of(search_->variation(move)));
  }
  return answer;
}

float Estimator::owner_prospect() {
  const Variation best = search_->variation(search_->ranked_moves().front());
  const Color owner = color_at(board_, group_.first());
  return is_problem_ ? held_by(owner, best.ownership, group_)
                     : (owner == mover_ ? 2 : -2) * best.worth;
}

std::vector<Point> Estimator::ranked_moves(const GameBoard& board, Color mover, Budget& budget) {
  if (mover == mover_ && board.hash() == board_.hash()) {
    return search_->ranked_moves();
  }
  const Frame& frame = search_->frame();
  budget.spend(NetworkView::effort(frame));
  view_.look(frame, board, mover);
  std::vector<Point> moves;
  (frame.fight() & board.empty()).for_each([&](Point move) { moves.push_back(move); });
  std::ranges::stable_sort(moves, std::greater{}, [&](Point move) { return view_.logits[move]; });
  return moves;
}

}  // namespace tobi
