#include "ai/life/question_prover.h"

#include <algorithm>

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

}  // namespace

QuestionProver::QuestionProver(const GameBoard& board, const LifeQuestion& question,
                               const PointSet& group, const ProofScope& scope,
                               std::size_t most_bytes, const Prover::Policy& policy)
    : question_(question), owner_(color_of(board.cell(GameGrid::point(question.stone)))) {
  const Point stone = GameGrid::point(question.stone);
  const Point other = GameGrid::point(question.other);
  const PointSet stones =
      group | (question.goal == LifeGoal::kLife ? group : board.chain_stones(other));
  liberties_ = stones.adjacent() & board.empty();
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
  // What the proof rules out is no longer the estimate's to vouch for.
  constexpr float kChanceIfCorrected = 0.6F;
  const Fate estimated = answer.fate;
  const bool is_settled = question_.goal == LifeGoal::kLife   ? settle_life(answer, budget)
                          : question_.goal == LifeGoal::kRace ? settle_race(answer, budget)
                                                              : settle_connection(answer, budget);
  // A move that was meant for a dead group has no point in a seki. `corrected` mends a wrong pass.
  if (question_.goal == LifeGoal::kLife && estimated.outcome == LifeOutcome::kDead &&
      answer.fate.outcome == LifeOutcome::kSeki) {
    answer.line = {kPassVertex};
  }
  answer.chance = answer.fate == estimated ? answer.chance : kChanceIfCorrected;
  return is_settled;
}

std::pair<Success, bool> QuestionProver::narrowed(Prover& prover, Success likely, Budget& budget) {
  const SuccessRange range = prover.success({question_.mover}, likely, budget);
  if (range.least > Success::kNone) {
    const auto passed = static_cast<Success>(static_cast<int>(range.least) - 1);
    claims_[index(prover.seeker())] = {&prover, Prover::threats_to_pass(passed), true};
  }
  // To capture first says more than not to be captured.
  if (auto& claim = claims_[index(opponent(prover.seeker()))];
      range.most < Success::kFull && !(claim && claim->seeker_wins)) {
    claim = {&prover, Prover::threats_to_pass(range.most), false};
  }
  return {std::clamp(likely, range.least, range.most), range.is_known()};
}

std::optional<bool> QuestionProver::has_two_eyes(bool likely, Budget& budget) {
  const int threats = Prover::threats_to_pass(Success::kGoodKo);
  const std::optional<bool> has_eyes =
      second_->seeker_wins({question_.mover, {}, threats}, likely, budget);
  if (has_eyes) {
    claims_[index(*has_eyes ? owner_ : opponent(owner_))] = {second_.get(), threats, *has_eyes};
  }
  return has_eyes;
}

bool QuestionProver::settle_life(LifeAnswer& answer, Budget& budget) {
  const Color attacker = opponent(owner_);
  if (Budget share = budget.part(0.9);
      answer.fate.outcome == LifeOutcome::kAlive && has_two_eyes(true, share) == true) {
    return true;
  }
  // The network can overlook a seki, and the search for a kill that is not there may never end.
  constexpr std::int64_t kEffortToDoubt = 3'000;
  Budget spare = budget.part(0.3);
  if (Budget doubting = spare.at_most(kEffortToDoubt);
      answer.fate.outcome == LifeOutcome::kDead &&
      main_->proves({question_.mover, {}, Prover::threats_to_pass(Success::kNone)}, false,
                    doubting)) {
    answer.fate = {LifeOutcome::kSeki};
  }
  const Success likely = success_in(answer.fate, attacker, LifeOutcome::kDead);
  const auto [kill, is_known] = narrowed(*main_, likely, budget);
  if (kill != likely) {
    answer.fate = fate_after(kill, attacker, LifeOutcome::kAlive, LifeOutcome::kDead);
  }
  if (!is_known || kill != Success::kNone) {
    return is_known;
  }
  const std::optional<bool> has_eyes =
      has_two_eyes(answer.fate.outcome != LifeOutcome::kSeki, budget);
  if (has_eyes) {
    answer.fate = {*has_eyes ? LifeOutcome::kAlive : LifeOutcome::kSeki};
  }
  return has_eyes.has_value();
}

bool QuestionProver::settle_race(LifeAnswer& answer, Budget& budget) {
  // By whose stones are attacked: `stone`'s, then `other`'s.
  const std::array provers{main_.get(), second_.get()};
  const std::array fates{&answer.fate, &answer.other_fate};
  std::array captures{success_in(answer.fate, main_->seeker(), LifeOutcome::kDead),
                      success_in(answer.other_fate, second_->seeker(), LifeOutcome::kDead)};
  const int own_attack = question_.mover == owner_ ? 1 : 0;
  const int first = captures[1 - own_attack] > captures[own_attack] ? 1 - own_attack : own_attack;
  bool is_settled = true;
  for (const int side : {first, 1 - first}) {
    Budget share = budget.part(side == first ? 0.6 : 1);
    const auto [capture, is_known] = narrowed(*provers[side], captures[side], share);
    captures[side] = capture;
    is_settled &= is_known;
    if (is_known && capture == Success::kFull) {
      captures[1 - side] = Success::kNone;
      is_settled = true;
      break;
    }
  }
  // Two groups that both make eyes are alive. Only the estimate tells that from a seki.
  const bool is_draw = captures[0] == Success::kNone && captures[1] == Success::kNone;
  const bool both_live = answer.fate == Fate{} && answer.other_fate == Fate{};
  for (const int side : {0, 1}) {
    *fates[side] = fate_after(captures[side], provers[side]->seeker(),
                              is_draw && !both_live ? LifeOutcome::kSeki : LifeOutcome::kAlive,
                              LifeOutcome::kDead);
  }
  return is_settled;
}

bool QuestionProver::settle_connection(LifeAnswer& answer, Budget& budget) {
  const auto [link, is_known] =
      narrowed(*main_, success_in(answer.fate, owner_, LifeOutcome::kConnected), budget);
  answer.fate = fate_after(link, owner_, LifeOutcome::kCut, LifeOutcome::kConnected);
  return is_known;
}

bool QuestionProver::holds(Color color, const std::vector<Point>& opening, Budget& budget) {
  const std::optional<Claim>& claim = claims_[index(color)];
  return claim && claim->prover->proves({question_.mover, opening, claim->seeker_threats},
                                        claim->seeker_wins, budget);
}

bool QuestionProver::does_as_well(Vertex move, Budget& budget) {
  return holds(question_.mover, {GameGrid::point(move)}, budget);
}

MoveLine QuestionProver::corrected(const MoveLine& line, Budget& budget) {
  std::vector<Point> kept;
  Color color = question_.mover;
  for (const Vertex move : line) {
    kept.push_back(GameGrid::point(move));
    Budget share = budget.part(0.6);
    if (claims_[index(color)] && !holds(color, kept, share)) {
      kept.pop_back();
      break;
    }
    color = opponent(color);
  }
  // A try that fails needs its refutation.
  const bool is_cut_short = kept.size() < line.size() || !claims_[index(opponent(color))];
  if (const std::optional<Claim>& claim = claims_[index(color)];
      is_cut_short && claim && holds(color, kept, budget)) {
    kept = claim->prover->main_line({question_.mover, kept, claim->seeker_threats},
                                    claim->seeker_wins);
  }
  // A position that is judged at sight has no line in the proof, but may still need its move.
  for (const Vertex move : kept.empty() ? to_vertices(liberties_) : MoveLine{}) {
    if (Budget share = budget.part(0.3); does_as_well(move, share)) {
      return {move};
    }
  }
  MoveLine moves(std::max<std::size_t>(kept.size(), 1), kPassVertex);
  std::ranges::transform(kept, moves.begin(), GameGrid::vertex);
  return moves;
}

}  // namespace tobi
