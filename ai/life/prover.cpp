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
    const Color outsider =
        scope.besieger.value_or(seeker_wins ? opponent(goal.seeker) : goal.seeker);
    const std::optional<LocalRegion> region =
        LocalRegion::around(board, focus, scope.area, scope.safe, outsider);
    if (!region) {
      return;
    }
    const LocalGoal local{goal.kind,
                          goal.seeker,
                          region->spot(goal.target),
                          region->spot(goal.other),
                          !scope.besieger,
                          goal.other == kNoPoint ? region->spots(group) : Spots{},
                          goal.needs_every_stone,
                          scope.counts_liberties};
    const bool serves_both = region->is_closed || scope.besieger;
    searches_[seeker_wins ? 1 : 0] = std::make_shared<ProofSearch>(
        *region, local, most_bytes / (serves_both ? 1 : 2), local_policy(board, *region, policy));
    if (serves_both) {
      searches_[1] = searches_[0];
      return;
    }
  }
}

std::optional<LocalPosition> Prover::position_for(const Attempt& attempt,
                                                  const LocalRegion& region) const {
  const GameBoard* board = &board_;
  std::unique_ptr<GameBoard> played;
  Color mover = attempt.mover;
  if (attempt.first_move) {
    played = std::make_unique<GameBoard>(*board);
    board = played.get();
    const Point move = *attempt.first_move;
    if (move == kPass) {
      played->pass();
    } else if (region.spot(move) == kNoSpot) {
      return std::nullopt;
    } else {
      played->play(move, mover);
    }
    mover = opponent(mover);
  }
  return LocalPosition{
      {region.spots(board->stones(Color::kBlack)), region.spots(board->stones(Color::kWhite))},
      mover,
      region.spot(board->ko_point(mover)),
      sign(goal_.seeker) * attempt.seeker_threats};
}

std::optional<bool> Prover::seeker_wins(const Attempt& attempt, bool likely, Budget& budget) {
  for (const bool wanted : {likely, !likely}) {
    ProofSearch* search = searches_[wanted ? 1 : 0].get();
    const auto position =
        search != nullptr ? position_for(attempt, search->region()) : std::nullopt;
    if (position && search->seeker_wins(*position, budget) == wanted) {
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
  std::vector<Point> line;
  if (attempt.first_move) {
    line.push_back(*attempt.first_move);
  }
  for (const Spot move : search.main_line(position_for(attempt, search.region()).value())) {
    line.push_back(move == kNoSpot ? kPass : search.region().points[move]);
  }
  return line;
}

}  // namespace tobi
