#include <memory>

#include "ai/life.h"
#include "ai/life/estimator.h"
#include "ai/life/groups.h"
#include "ai/life/question_prover.h"
#include "ai/life/scopes.h"

namespace tobi {
namespace {

// Three searches take turns, and each goes on from where it stopped: the network's estimate, a
// reading that takes much for granted, and the proof. Each tells the next what to try first.
class Solver {
 public:
  // A problem is known to have a solution.
  Solver(const GameBoard& board, const LifeQuestion& question, Estimator& estimator,
         const PointSet& trusted, const LifeLimits& limits, bool is_problem)
      : is_problem_(is_problem),
        owner_moves_(board.cell(GameGrid::point(question.stone)) == stone_of(question.mover)),
        estimator_(estimator),
        scopes_(board, question, trusted),
        reader_(board, question, estimator.group() - scopes_.loose.safe, scopes_.loose,
                memory(limits), policy()),
        prover_(board, question, estimator.group() - scopes_.strict.safe, scopes_.strict,
                memory(limits), policy()) {}

  LifeAnswer run(Budget& budget) {
    // The first turns are short, so that an easy question is answered at once.
    constexpr std::int64_t kFirstEffort = 20'000;
    constexpr std::int64_t kLongestTurn = 2'000'000;
    for (std::int64_t effort = kFirstEffort;;
         effort = std::min(effort + effort / 2, kLongestTurn)) {
      const std::int64_t before = budget.left();
      Budget turn = budget.at_most(effort);
      take_turn(turn);
      // A turn that costs nothing shows that no search can get further.
      if (answer_.is_proven || budget.is_spent() || budget.left() == before) {
        return answer_;
      }
    }
  }

 private:
  static std::size_t memory(const LifeLimits& limits) {
    return (static_cast<std::size_t>(limits.memory_mb) << 20) / 4;
  }

  Prover::Policy policy() {
    return [this](const GameBoard& reached, Color mover, Budget& budget) {
      return estimator_.ranked_moves(reached, mover, budget);
    };
  }

  void take_turn(Budget& budget) {
    if (!is_believed_) {
      Budget estimating = budget.part(is_read_ ? 0.7 : 0.4);
      estimator_.run(estimating);
      answer_ = estimator_.answer();
      LifeAnswer reading = answer_;
      is_read_ = reader_.settle(reading, budget);
      if (is_credible(reading)) {
        answer_ = reading;
        is_believed_ = is_read_;
      }
    }
    LifeAnswer proven = answer_;
    if (is_read_ && prover_.settle(proven, budget)) {
      answer_ = proven;
      answer_.is_proven = true;
    }
  }

  // The reading knows of no escape and of no flaw in the wall, so it may give up too soon.
  bool is_credible(const LifeAnswer& reading) {
    const LifeOutcome outcome = reading.fate.outcome;
    if (reading.question.goal == LifeGoal::kRace || outcome == LifeOutcome::kAlive ||
        outcome == LifeOutcome::kConnected || outcome == LifeOutcome::kSeki) {
      return !is_problem_ || owner_moves_;
    }
    if (is_problem_ && owner_moves_ && outcome == LifeOutcome::kDead) {
      return false;
    }
    constexpr float kSureOfEscape = 0.7F;
    return estimator_.owner_prospect() < kSureOfEscape;
  }

  bool is_problem_;
  bool owner_moves_;
  Estimator& estimator_;
  Scopes scopes_;
  QuestionProver reader_;
  QuestionProver prover_;
  LifeAnswer answer_;
  bool is_read_ = false;
  bool is_believed_ = false;
};

LifeAnswer tidied(LifeAnswer answer) {
  while (answer.line.size() > 1 && answer.line.back().is_pass()) {
    answer.line.pop_back();
  }
  return answer;
}

LifeAnswer answer_to(const GameBoard& board, const LifeQuestion& question, const LifeLimits& limits,
                     Budget& budget) {
  const auto estimator = std::make_unique<Estimator>(board, question.mover, limits);
  const PointSet trusted = estimator->trusted_stones();
  estimator->ask(question);
  return tidied(Solver(board, question, *estimator, trusted, limits, false).run(budget));
}

// Stones inside an eye may be taken or given up, so their fate follows from that of its owner.
Fate fate_inside_eye(Fate around, const PointSet& stones) {
  const bool is_prisoner =
      around.outcome == LifeOutcome::kAlive ||
      (around.outcome == LifeOutcome::kSeki && stones.count() < kLeastSekiChain);
  if (is_prisoner || around.outcome == LifeOutcome::kDead) {
    around.outcome = is_prisoner ? LifeOutcome::kDead : LifeOutcome::kAlive;
  }
  return around;
}

LifeAnswer solve_life(const GameBoard& board, const LifeQuestion& question,
                      const LifeLimits& limits, Budget& budget) {
  const Point captor = surrounding_chain(board, GameGrid::point(question.stone));
  Budget share = budget.part(captor == kNoPoint ? 1 : 0.5);
  LifeAnswer answer = answer_to(board, question, limits, share);
  const bool is_seki = answer.fate.outcome == LifeOutcome::kSeki;
  if (captor == kNoPoint || !(is_seki || answer.fate.outcome == LifeOutcome::kDead)) {
    return answer;
  }
  LifeAnswer around = answer_to(
      board, {LifeGoal::kLife, question.mover, GameGrid::vertex(captor), {}}, limits, budget);
  const Fate inside = fate_inside_eye(around.fate, answer.group);
  if (inside.outcome == LifeOutcome::kDead || (is_seki && inside.outcome == LifeOutcome::kSeki)) {
    answer.is_proven &= around.is_proven;
    return answer;
  }
  around.question = question;
  around.group = answer.group;
  around.fate = inside;
  return around;
}

bool is_in_eye_of(const GameBoard& board, Point stone, Point other) {
  const Point captor = surrounding_chain(board, stone);
  return captor != kNoPoint && linked_stones(board, other, board.on_board()).test(captor);
}

LifeAnswer solve_race(const GameBoard& board, const LifeQuestion& question,
                      const LifeLimits& limits, Budget& budget) {
  const Point stone = GameGrid::point(question.stone);
  const Point other = GameGrid::point(question.other);
  const bool is_inside = is_in_eye_of(board, stone, other);
  if (is_inside == is_in_eye_of(board, other, stone)) {
    return answer_to(board, question, limits, budget);
  }
  // To take stones in one's own eye wins no race: all hangs on whether the eye's owner lives.
  const Vertex owner = is_inside ? question.other : question.stone;
  LifeAnswer answer =
      answer_to(board, {LifeGoal::kLife, question.mover, owner, {}}, limits, budget);
  answer.question = question;
  answer.group = board.chain_stones(stone);
  answer.other_fate = fate_inside_eye(
      answer.fate, linked_stones(board, is_inside ? stone : other, board.on_board()));
  if (is_inside) {
    std::swap(answer.fate, answer.other_fate);
  }
  return answer;
}

}  // namespace

LifeAnswer solve(const GameBoard& board, const LifeQuestion& question, const LifeLimits& limits) {
  Budget budget(limits.effort, {limits.stop, limits.seconds});
  return question.goal == LifeGoal::kLife   ? solve_life(board, question, limits, budget)
         : question.goal == LifeGoal::kRace ? solve_race(board, question, limits, budget)
                                            : answer_to(board, question, limits, budget);
}

GroupStatus solve_both_ways(const GameBoard& board, Vertex stone, const LifeLimits& limits) {
  Budget budget(limits.effort, {limits.stop, limits.seconds});
  const Color owner = color_of(board.cell(GameGrid::point(stone)));
  Budget share = budget.part(0.5);
  LifeAnswer attack =
      solve_life(board, {LifeGoal::kLife, opponent(owner), stone, {}}, limits, share);
  return {std::move(attack),
          solve_life(board, {LifeGoal::kLife, owner, stone, {}}, limits, budget)};
}

LifeAnswer solve_problem(const GameBoard& board, Color mover, const PointSet& view,
                         const LifeLimits& limits) {
  // Enough to find the group, however long the limit is.
  constexpr std::int64_t kEffortToFindGroup = 100'000;
  Budget budget(limits.effort, {limits.stop, limits.seconds});
  const auto estimator = std::make_unique<Estimator>(board, mover, limits);
  Budget share = budget.part(0.15);
  Budget finding = share.at_most(kEffortToFindGroup);
  const LifeQuestion question = estimator->ask_about_problem(view, finding);
  return tidied(
      Solver(board, question, *estimator, estimator->trusted_stones(), limits, true).run(budget));
}

}  // namespace tobi
