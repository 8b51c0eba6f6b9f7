#include "ai/walled_group.h"

#include "ai/life/prover.h"

namespace tobi {
namespace {

PointSet strongest_chain(const GameBoard& board, Color color) {
  PointSet wall;
  board.stones(color).for_each_region([&](const PointSet& chain) {
    if (wall.none() || board.liberty_count(chain.first()) > board.liberty_count(wall.first())) {
      wall = chain;
    }
  });
  return wall;
}

}  // namespace

struct WalledGroup::State {
  static constexpr std::size_t kTableBytes = 4 << 20;

  State(const GameBoard& start, Point target, Color mover)
      : board(start),
        stone(target),
        first(mover),
        owner(color_of(board.cell(stone))),
        wall(strongest_chain(board, opponent(owner))),
        inside(PointSet::of(stone).flood(board.on_board() - wall)),
        killing(board, {inside, wall}, {LocalGoal::Kind::kCapture, opponent(owner), stone},
                kTableBytes) {}

  Prover::Attempt attempt(const std::vector<Vertex>& moves) const {
    Prover::Attempt result{first};
    for (const Vertex move : moves) {
      const Point point = GameGrid::point(move);
      result.opening.push_back(point != kPass && inside.test(point) ? point : kPass);
    }
    return result;
  }

  GameBoard board;
  Point stone;
  Color first;
  Color owner;
  PointSet wall;
  PointSet inside;
  Prover killing;
  std::optional<Prover> living;
};

WalledGroup::WalledGroup(const GameBoard& board, Vertex stone, Color first)
    : state_(std::make_unique<State>(board, GameGrid::point(stone), first)) {}

WalledGroup::~WalledGroup() = default;

const PointSet& WalledGroup::inside() const {
  return state_->inside;
}

std::optional<LifeOutcome> WalledGroup::outcome(const std::vector<Vertex>& moves,
                                                std::int64_t effort) {
  Budget budget(effort);
  const SuccessRange kill = state_->killing.success(state_->attempt(moves), Success::kFull, budget);
  if (kill.least == Success::kFull || kill.most == Success::kNone) {
    return kill.least == Success::kFull ? LifeOutcome::kDead : LifeOutcome::kAlive;
  }
  return kill.least > Success::kNone && kill.most < Success::kFull ? std::optional(LifeOutcome::kKo)
                                                                   : std::nullopt;
}

bool WalledGroup::makes_eyes(const std::vector<Vertex>& moves, std::int64_t effort) {
  State& state = *state_;
  if (!state.living) {
    state.living.emplace(state.board, ProofScope(state.inside, state.wall),
                         Goal{LocalGoal::Kind::kTwoEyes, state.owner, state.stone},
                         State::kTableBytes);
  }
  Prover::Attempt attempt = state.attempt(moves);
  attempt.seeker_threats = -Prover::kManyThreats;
  Budget budget(effort);
  return state.living->proves(attempt, true, budget);
}

}  // namespace tobi
