#include "ai/life/question_prover.h"

#include "ai/life/groups.h"

namespace tobi {
namespace {

using GoalKind = LocalGoal::Kind;

Fate fate_after(Success success, Color seeker, LifeOutcome if_none, LifeOutcome if_full) {
  if (success == Success::kNone || success == Success::kFull) {
    return {success == Success::kNone ? if_none : if_full};
  }
  return {LifeOutcome::kKo, success == Success::kGoodKo ? seeker : opponent(seeker)};
}

Success success_in(const Fate& fate, Color seeker, LifeOutcome wanted) {
  if (fate.outcome == LifeOutcome::kKo) {
    return fate.ko_taker == seeker ? Success::kGoodKo : Success::kBadKo;
  }
  return fate.outcome == wanted ? Success::kFull : Success::kNone;
}

void set_line(LifeAnswer& answer, const std::vector<Point>& moves) {
  if (moves.empty()) {
    return;
  }
  answer.line.resize(moves.size());
  std::ranges::transform(moves, answer.line.begin(), GameGrid::vertex);
  std::erase_if(answer.mistakes,
                [&](const MoveLine& wrong) { return wrong.front() == answer.move(); });
}

}  // namespace

QuestionProver::QuestionProver(const GameBoard& board, const LifeQuestion& question,
                               const PointSet& group, const ProofScope& scope,
                               std::size_t most_bytes, const Prover::Policy& policy)
    : question_(question), owner_(color_of(board.cell(GameGrid::point(question.stone)))) {
  const Point stone = GameGrid::point(question.stone);
  const Point other = GameGrid::point(question.other);
  const auto prover = [&](const Goal& goal) {
    return std::make_unique<Prover>(board, scope, goal, most_bytes / 2, policy);
  };
  if (question.goal == LifeGoal::kLife) {
    main_ = prover({GoalKind::kCapture, opponent(owner_), stone, kNoPoint, group});
    second_ = prover({GoalKind::kTwoEyes, owner_, stone, kNoPoint, group});
  } else if (question.goal == LifeGoal::kRace) {
    main_ = prover({GoalKind::kCapture, opponent(owner_), stone, other});
    second_ = prover({GoalKind::kCapture, owner_, other, stone});
  } else {
    main_ = prover({GoalKind::kConnect, owner_, stone, other});
  }
}

bool QuestionProver::settle(LifeAnswer& answer, Budget& budget) {
  return question_.goal == LifeGoal::kLife   ? settle_life(answer, budget)
         : question_.goal == LifeGoal::kRace ? settle_race(answer, budget)
                                             : settle_connection(answer, budget);
}

// What the mover is sure of, if that is settled or at least something.
std::optional<Success> QuestionProver::assured(const Prover& prover, SuccessRange range) const {
  const bool mover_seeks = prover.seeker() == question_.mover;
  const Success sure = mover_seeks ? range.least : range.most;
  const bool is_something = sure != (mover_seeks ? Success::kNone : Success::kFull);
  return is_something || range.is_known() ? std::optional(sure) : std::nullopt;
}

// Takes a line in which the mover gets what was proven. If that is nothing, the estimate's stays.
void QuestionProver::take_line(Prover& prover, Success success, LifeAnswer& answer,
                               Budget& budget) const {
  const bool mover_seeks = prover.seeker() == question_.mover;
  if (success == (mover_seeks ? Success::kNone : Success::kFull)) {
    return;
  }
  Prover::Attempt attempt{question_.mover,
                          {},
                          Prover::threats_to_pass(static_cast<Success>(static_cast<int>(success) -
                                                                       (mover_seeks ? 1 : 0)))};
  const bool is_race = question_.goal == LifeGoal::kRace;
  for (const Point move : {is_race ? kPass : kNoPoint, GameGrid::point(answer.move())}) {
    Budget share = budget.part(move == kPass ? 0.5 : 1);
    attempt.first_move = move;
    if (move != kNoPoint && prover.seeker_wins(attempt, mover_seeks, share) == mover_seeks) {
      break;
    }
    attempt.first_move.reset();
  }
  set_line(answer, prover.main_line(attempt, mover_seeks));
}

// If the mover gets nothing although the estimate thought so, shows how its first move fails.
void QuestionProver::refute_line(Success success, LifeAnswer& answer, Budget& budget) const {
  const bool mover_seeks = main_->seeker() == question_.mover;
  const Prover::Attempt attempt{
      question_.mover, GameGrid::point(answer.move()),
      Prover::threats_to_pass(mover_seeks ? Success::kNone : Success::kGoodKo)};
  if (success == (mover_seeks ? Success::kNone : Success::kFull) &&
      main_->seeker_wins(attempt, !mover_seeks, budget) == !mover_seeks) {
    set_line(answer, main_->main_line(attempt, !mover_seeks));
  }
}

bool QuestionProver::settle_life(LifeAnswer& answer, Budget& budget) {
  const Color attacker = opponent(owner_);
  // A question is seldom asked if there is nothing to find.
  const Success likely = question_.mover == attacker ? Success::kFull : Success::kNone;
  const SuccessRange range = main_->success({question_.mover}, likely, budget);
  const std::optional<Success> kill = assured(*main_, range);
  if (!kill) {
    return false;
  }
  const bool looked_like_seki = answer.fate.outcome == LifeOutcome::kSeki;
  Budget checking = budget.part(0.5);
  if (success_in(answer.fate, attacker, LifeOutcome::kDead) != *kill) {
    refute_line(*kill, answer, checking);
  }
  answer.fate = fate_after(*kill, attacker, LifeOutcome::kAlive, LifeOutcome::kDead);
  take_line(*main_, *kill, answer, checking);
  if (kill != Success::kNone) {
    return range.is_known();
  }
  const std::optional<bool> has_eyes = second_->seeker_wins(
      {question_.mover, {}, Prover::threats_to_pass(Success::kGoodKo)}, !looked_like_seki, budget);
  if (has_eyes) {
    answer.fate = {*has_eyes ? LifeOutcome::kAlive : LifeOutcome::kSeki};
    if (*has_eyes == (question_.mover == owner_)) {
      take_line(*second_, *has_eyes ? Success::kFull : Success::kGoodKo, answer, budget);
    }
  }
  return has_eyes.has_value();
}

bool QuestionProver::settle_race(LifeAnswer& answer, Budget& budget) {
  // By whose stones are attacked: `stone`'s, then `other`'s.
  const std::array provers{main_.get(), second_.get()};
  const std::array fates{&answer.fate, &answer.other_fate};
  std::array<std::optional<Success>, 2> captures;
  const auto likely = [&](int side) {
    return success_in(*fates[side], provers[side]->seeker(), LifeOutcome::kDead);
  };
  const int own_attack = question_.mover == owner_ ? 1 : 0;
  const int first = likely(1 - own_attack) > likely(own_attack) ? 1 - own_attack : own_attack;
  for (const int side : {first, 1 - first}) {
    Budget share = budget.part(side == first ? 0.6 : 0.8);
    const SuccessRange range = provers[side]->success({question_.mover}, likely(side), share);
    captures[side] = range.is_known() ? std::optional(range.least) : std::nullopt;
    if (captures[side] == Success::kFull) {
      captures[1 - side] = Success::kNone;
      break;
    }
  }
  if (!captures[0] || !captures[1]) {
    for (const int side : {0, 1}) {
      if (captures[side] == Success::kNone && likely(side) != Success::kNone) {
        *fates[side] = {LifeOutcome::kSeki};
      }
    }
    return false;
  }
  // Two groups that both make eyes are alive. Only the estimate tells that from a seki.
  const bool is_draw = captures[0] == Success::kNone && captures[1] == Success::kNone;
  for (const int side : {0, 1}) {
    const bool is_seki = is_draw && fates[side]->outcome != LifeOutcome::kAlive;
    *fates[side] =
        fate_after(*captures[side], provers[side]->seeker(),
                   is_seki ? LifeOutcome::kSeki : LifeOutcome::kAlive, LifeOutcome::kDead);
  }
  const int shown = captures[own_attack] != Success::kNone ? own_attack : 1 - own_attack;
  take_line(*provers[shown], *captures[shown], answer, budget);
  return true;
}

bool QuestionProver::settle_connection(LifeAnswer& answer, Budget& budget) {
  // A connection is quick to prove and a cut is not, so that is sought first.
  const SuccessRange range = main_->success({question_.mover}, Success::kFull, budget);
  const std::optional<Success> link = assured(*main_, range);
  if (link) {
    if (success_in(answer.fate, owner_, LifeOutcome::kConnected) != *link) {
      refute_line(*link, answer, budget);
    }
    answer.fate = fate_after(*link, owner_, LifeOutcome::kCut, LifeOutcome::kConnected);
    take_line(*main_, *link, answer, budget);
  }
  return range.is_known();
}

}  // namespace tobi
