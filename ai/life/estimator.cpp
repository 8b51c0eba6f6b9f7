#include "ai/life/estimator.h"

#include <algorithm>
#include <cmath>

#include "ai/life/groups.h"
#include "ai/life/scopes.h"
#include "ai/tactics/chains.h"

namespace tobi {
namespace {

constexpr float kTrustedOwnership = 0.6F;
// Linked stones share a fate unless their ownership differs by more than this.
constexpr float kSameFate = 0.7F;
constexpr int kAreaSteps = 3;
constexpr int kFewLiberties = 3;
// The network's part in a move's worth; playouts have the rest. They count liberties better.
constexpr float kNetworkShareInLife = 0.6F;
constexpr float kNetworkShareInConnection = 0.5F;
constexpr float kNetworkShareInProblem = 0.3F;
constexpr float kNetworkShareInRace = 0.25F;
// What the points around the stones weigh, so that life beats seki and a small life a large one.
constexpr float kSurroundingsWeight = 0.15F;
// In a problem, what these weigh against a stone that is shut in.
constexpr float kLibertyWeight = 0.1F;
constexpr float kOuterStoneWeight = 0.4F;
// What the chain that was asked about weighs, against the rest of its group.
constexpr float kChainWeight = 0.3F;
constexpr int kLeastStake = 4;
constexpr int kLargestStake = 12;
// A move that gives up this share of the stake is a mistake.
constexpr float kMistake = 0.3F;
constexpr float kEdgeInRace = 0.5F;
constexpr float kNoDifference = 0.04F;

Color color_at(const GameBoard& board, Point stone) {
  return color_of(board.cell(stone));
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
  return (static_cast<std::size_t>(limits_.memory_mb) << 20) / 3;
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
    if (board_.liberty_count(stone) <= kFewLiberties || !trusted_.test(stone)) {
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
  Stake stake;
  PointSet area;
  float network_share = 0;
  if (question.goal == LifeGoal::kLife) {
    group_ = group_at(stone);
    stake.add(board_.chain_stones(stone), kChainWeight);
    stake.add(group_, 1 - kChainWeight);
    stake.add(within_steps(group_, 1, board_.on_board()), kSurroundingsWeight);
    area = area_around(group_);
    network_share = kNetworkShareInLife;
  } else {
    const Point other = GameGrid::point(question.other);
    group_ = board_.chain_stones(stone);
    other_group_ = board_.chain_stones(other);
    if (question.goal == LifeGoal::kRace) {
      stake.add(group_, 0.5F);
      stake.add(other_group_, 0.5F);
      const ProofScope scope = Scopes(board_, question, trusted_).loose;
      trusted_ |= scope.safe;
      area = scope.area;
      network_share = kNetworkShareInRace;
    } else {
      const PointSet between = corridor(board_, group_, other_group_, 1);
      area = area_around(between - group_ - other_group_) | between | group_ | other_group_;
      stake.link = {owner, stone, other, area};
      network_share = kNetworkShareInConnection;
    }
  }
  search_.emplace(board_, mover_, frame_for(area), stake, network_share, memory());
}

// The stones that are shut in, or else those that look weaker.
PointSet Estimator::inner_stones(const PointSet& stones) const {
  const PointSet inner = stones - (stones_with_room(board_) & trusted_);
  const auto firmness = [&](Color color) {
    const PointSet own = stones & board_.stones(color);
    return own.any() ? held_by(color, ownership_[index(opponent(color))], own) : 1;
  };
  constexpr int kLeastInner = 3;
  return inner.count() >= kLeastInner
             ? inner
             : inner | (stones & board_.stones(std::ranges::min(kColors, {}, firmness)));
}

LifeQuestion Estimator::ask_about_problem(const PointSet& view, Budget& budget) {
  is_problem_ = true;
  const PointSet stones = whole_chains(board_, view - board_.empty());
  const PointSet inner = inner_stones(stones);
  // The larger side of the fight stands for the stake.
  const int most = std::max((inner & board_.stones(Color::kBlack)).count(),
                            (inner & board_.stones(Color::kWhite)).count());
  const float weight = 1 / static_cast<float>(std::clamp(most, kLeastStake, kLargestStake));
  const Stake stake{{{inner, weight},
                     {stones - inner, kOuterStoneWeight * weight},
                     {inner.adjacent() & board_.empty(), kLibertyWeight * weight}},
                    {}};
  // A flaw in the wall takes room to show.
  PointSet short_of_liberties;
  stones.for_each([&](Point stone) {
    if (board_.liberty_count(stone) <= kFewLiberties) {
      short_of_liberties.set(stone);
    }
  });
  const PointSet area = within_steps(stones, 1, board_.on_board()) |
                        within_steps(short_of_liberties, 2, board_.empty()) |
                        within_steps(inner, kAreaSteps, board_.empty());
  // The problem is about the group whose fate hangs most on who moves first.
  std::array<Ownership, 2> ends;
  for (const Color first : {opponent(mover_), mover_}) {
    search_.emplace(board_, first, frame_for(area), stake, kNetworkShareInProblem, memory());
    Budget share = budget.part(first == mover_ ? 1 : 0.15);
    search_->run(share, limits_.threads);
    ends[index(first)] = search_->variation(search_->ranked_moves().front()).ownership;
  }
  float largest = -1e9F;
  for (PointSet rest = stones; rest.any();) {
    const PointSet group = group_at(largest_chain(board_, rest)) & rest;
    const Color color = color_at(board_, group.first());
    const float swing = held_by(color, ends[index(color)], group) -
                        held_by(color, ends[index(opponent(color))], group);
    // If no move makes a difference, it is the largest group that is shut in.
    const float hangs = swing * static_cast<float>(group.count()) +
                        0.5F * static_cast<float>((group & inner).count());
    if (hangs > largest) {
      largest = hangs;
      group_ = group;
    }
    rest -= group;
  }
  const Point stone = largest_chain(board_, group_);
  question_ = {LifeGoal::kLife, mover_, GameGrid::vertex(stone), {}};
  return question_;
}

Fate Estimator::fate_of(const PointSet& group, const Variation& best) const {
  const Color owner = color_at(board_, group.first());
  const bool is_connection = question_.goal == LifeGoal::kConnection;
  // The search's worth is surer than one position at the end of a line, where it measures this.
  float held = (owner == mover_ ? 2 : -2) * best.worth;
  if (is_problem_) {
    held = held_by(owner, best.ownership, group);
  } else if (question_.goal == LifeGoal::kRace) {
    held = 2 * held + 1;  // An even share is life for both.
  }
  if (best.ko_taker && std::abs(held) < (best.needs_threat ? 0.8F : 0.3F)) {
    return {LifeOutcome::kKo, *best.ko_taker};
  }
  if (is_connection) {
    return {held > 0 ? LifeOutcome::kConnected : LifeOutcome::kCut};
  }
  // Playouts end many a won race in seki, so a small edge is enough.
  const bool is_pressed = question_.goal == LifeGoal::kRace && owner != mover_;
  if (held < (is_pressed ? kEdgeInRace : 0)) {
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
  Variation best = search_->variation(moves[skips_pass ? 1 : 0]);
  // A race that cannot be won may be spoilt by a move.
  if (question_.goal == LifeGoal::kRace && std::ranges::find(moves, kPass) != moves.end() &&
      fate_of(other_group_, best).outcome != LifeOutcome::kDead) {
    Variation waiting = search_->variation(kPass);
    if (waiting.worth > best.worth - kNoDifference) {
      best = std::move(waiting);
    }
  }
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
