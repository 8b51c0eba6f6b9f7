#include "ai/life/prover.h"

namespace tobi {
namespace {

ProofSearch::Policy local_policy(const GameBoard& board, const LocalRegion& region,
                                 const Prover::Policy& policy) {
  if (!policy) {
    return {};
  }
  return [&board, region, policy](const LocalPosition& position, Budget& budget) {
    const auto stones = [&](Color color) {
      return (board.stones(color) - region.points_of(region.all)) |
             region.points_of(position.stones[index(color)]);
    };
    const auto reached =
        std::make_unique<GameBoard>(board.size(), stones(Color::kBlack), stones(Color::kWhite));
    std::vector<Spot> moves;
    for (const Point move : policy(*reached, position.mover, budget)) {
      if (const Spot spot = region.spot(move); spot != kNoSpot) {
        moves.push_back(spot);
      }
    }
    return moves;
  };
}

}  // namespace

Prover::Prover(const GameBoard& board, const ProofScope& scope, const Goal& goal,
               std::size_t most_bytes, const Policy& policy)
    : board_(board), goal_(goal) {
  const PointSet group = board.chain_stones(goal.target) | goal.group;
  PointSet focus = group;
  if (goal.other != kNoPoint) {
    focus.set(goal.other);
  }
  for (const bool seeker_wins : {false, true}) {
    const Color winner = seeker_wins ? goal.seeker : opponent(goal.seeker);
    const std::optional<LocalRegion> region =
        LocalRegion::around(board, focus, scope.areas[index(winner)], scope.safe, opponent(winner));
    if (!region) {
      return;
    }
    const LocalGoal local{goal.kind,
                          goal.seeker,
                          region->spot(goal.target),
                          region->spot(goal.other),
                          goal.other == kNoPoint ? region->spots(group) : Spots{},
                          goal.needs_every_stone,
                          scope.counts_liberties,
                          !region->is_closed && board.cell(goal.target) == stone_of(winner)};
    const bool serves_both = region->is_closed;
    searches_[seeker_wins ? 1 : 0] = std::make_shared<ProofSearch>(
        *region, local, most_bytes / (serves_both ? 1 : 2), local_policy(board, *region, policy));
    if (serves_both) {
      searches_.fill(searches_[seeker_wins ? 1 : 0]);
      return;
    }
  }
}

std::optional<LocalPosition> Prover::position_for(const Attempt& attempt,
                                                  const LocalRegion& region) const {
  const auto board = std::make_unique<GameBoard>(board_);
  Color mover = attempt.mover;
  for (const Point move : attempt.opening) {
    if (move == kPass) {
      board->pass();
    } else if (region.spot(move) == kNoSpot || !board->is_legal(move, mover)) {
      return std::nullopt;
    } else {
      board->play(move, mover);
    }
    mover = opponent(mover);
  }
  return LocalPosition{
      {region.spots(board->stones(Color::kBlack)), region.spots(board->stones(Color::kWhite))},
      mover,
      region.spot(board->ko_point(mover)),
      sign(goal_.seeker) * attempt.seeker_threats};
}

bool Prover::proves(const Attempt& attempt, bool seeker_wins, Budget& budget) {
  ProofSearch* search = searches_[seeker_wins ? 1 : 0].get();
  const auto position = search != nullptr ? position_for(attempt, search->region()) : std::nullopt;
  return position && search->seeker_wins(*position, budget) == seeker_wins;
}

std::optional<bool> Prover::seeker_wins(const Attempt& attempt, bool likely, Budget& budget) {
  for (const bool wanted : {likely, !likely}) {
    if (proves(attempt, wanted, budget)) {
      return wanted;
    }
  }
  return std::nullopt;
}

SuccessRange Prover::success(Attempt attempt, Success likely, Budget& budget) {
  using enum Success;
  SuccessRange range;
  // A clean result takes one proof, and a ko two or three.
  const bool starts_high = likely >= kGoodKo;
  for (const Success step :
       {starts_high ? kGoodKo : kNone, starts_high ? kNone : kGoodKo, kBadKo}) {
    if (step < range.least || step >= range.most) {
      continue;
    }
    attempt.seeker_threats = threats_to_pass(step);
    Budget share = budget.part(step == kBadKo ? 1 : 0.7);
    if (const std::optional<bool> wins = seeker_wins(attempt, likely > step, share)) {
      (*wins ? range.least : range.most) =
          *wins ? static_cast<Success>(static_cast<int>(step) + 1) : step;
    }
  }
  return range;
}

std::vector<Point> Prover::main_line(const Attempt& attempt, bool seeker_won) {
  ProofSearch& search = *searches_[seeker_won ? 1 : 0];
  std::vector<Point> line = attempt.opening;
  for (const Spot move : search.main_line(position_for(attempt, search.region()).value())) {
    line.push_back(move == kNoSpot ? kPass : search.region().points[move]);
  }
  return line;
}

}  // namespace tobi
