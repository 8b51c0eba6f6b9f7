#include <algorithm>
#include <memory>

#include "ai/life.h"
#include "ai/life/estimator.h"
#include "ai/life/groups.h"
#include "ai/life/question_prover.h"
#include "ai/life/scopes.h"
#include "ai/life/stake.h"
#include "ai/tactics/chains.h"

namespace tobi {
namespace {

// The estimate and the proof take turns, and each goes on from where it stopped. The estimate tells
// the proof what to try first.
class Solver {
 public:
  Solver(const Survey& survey, const LifeQuestion& question, const Fight& fight,
         const LifeLimits& limits)
      : survey_(survey),
        fight_(fight),
        estimator_(survey.board(), question, fight,
                   {.threads = limits.threads, .memory_mb = std::max(limits.memory_mb / 2, 1)}),
        prover_(new_prover(survey, question, proof_scope(survey, fight), limits)) {
    if (question.goal == LifeGoal::kRace) {
      race_reader_ = new_prover(survey, question, race_scope(survey, question), limits);
    }
  }

  LifeAnswer run(Budget& budget) {
    // The first turns are short, so that an easy question is answered at once.
    constexpr std::int64_t kFirstEffort = 12'000;
    constexpr std::int64_t kLongestTurn = 1'000'000;
    constexpr std::int64_t kEffortToExplain = 250'000;
    Budget solving = budget.part(0.9);
    std::int64_t effort = kFirstEffort;
    // A turn that costs nothing shows that no search can get further.
    std::int64_t before = 0;
    do {
      before = solving.left();
      Budget turn = solving.at_most(effort);
      take_turn(turn);
      effort = std::min(effort + effort / 2, kLongestTurn);
    } while (!answer_.is_proven && !solving.is_spent() && solving.left() < before);
    Budget rest = budget.at_most(kEffortToExplain);
    explain(rest);
    return answer_;
  }

 private:
  QuestionProver new_prover(const Survey& survey, const LifeQuestion& question,
                            const ProofScope& scope, const LifeLimits& limits) {
    const auto policy = [this](const GameBoard& reached, Color mover, Budget& budget) {
      return estimator_.likely_moves(reached, mover, budget);
    };
    const std::size_t bytes = (static_cast<std::size_t>(limits.memory_mb) << 20) / 5;
    // Where liberties are counted, the network's hints cost more than they save.
    return {survey.board(), question, fight_.stones,
            scope,          bytes,    scope.counts_liberties ? Prover::Policy{} : policy};
  }

  void take_turn(Budget& budget) {
    constexpr float kSure = 0.9F;
    constexpr float kBeyondDoubt = 0.96F;
    constexpr float kLikely = 0.65F;
    if (!is_read_) {
      Budget estimating = budget.part(race_reader_ ? 0.2 : answer_.chance >= kSure ? 0.35 : 0.75);
      estimator_.run(estimating);
      answer_ = estimator_.answer();
      is_read_ = race_reader_ && race_reader_->settle(answer_, budget);
      answer_.chance = is_read_ ? std::max(answer_.chance, kSure) : answer_.chance;
    }
    // A kill is proven only by taking the stones, whatever is tried against the wall meanwhile.
    // Unless the wall is pass-alive, that is seldom worth time that the estimate could use.
    const bool is_promising = is_read_ || prover_.is_closed() || answer_.chance >= kBeyondDoubt ||
                              answer_.fate.outcome == LifeOutcome::kAlive ||
                              answer_.fate.outcome == LifeOutcome::kConnected;
    Budget proving = budget.part(!is_promising ? 0.12 : answer_.chance < kLikely ? 0.3 : 1);
    answer_.is_proven = prover_.settle(answer_, proving);
  }

  void explain(Budget& budget) {
    answer_.chance = answer_.is_proven ? 1 : answer_.chance;
    answer_.can_run = !answer_.is_proven && fight_.goal == LifeGoal::kLife &&
                      answer_.fate == Fate{} && survey_.has_room(fight_.stones);
    if (answer_.can_run) {
      answer_.line.resize(std::min<std::size_t>(answer_.line.size(), 2));
    }
    Budget checking = budget.part(0.4);
    QuestionProver& judge = race_reader_ && !answer_.is_proven ? *race_reader_ : prover_;
    // A race that is decided needs no move.
    if (Budget waiting = checking.part(0.5); race_reader_ && (is_read_ || answer_.is_proven) &&
                                             judge.does_as_well(kPassVertex, waiting)) {
      answer_.line = {kPassVertex};
    }
    answer_.line = estimator_.shortened(judge.corrected(answer_.line, checking), answer_.fate);
    Budget trying = budget.part(answer_.is_proven ? 0.7 : 1);
    estimator_.add_other_moves(answer_, trying);
    std::erase_if(answer_.other_moves, [&](Vertex move) {
      return answer_.is_proven && !prover_.does_as_well(move, budget);
    });
  }

  const Survey& survey_;
  const Fight& fight_;
  Estimator estimator_;
  QuestionProver prover_;
  std::optional<QuestionProver> race_reader_;  // The network miscounts long races.
  LifeAnswer answer_;
  bool is_read_ = false;
};

LifeAnswer answer_to(const Survey& survey, const LifeQuestion& question, const Fight& fight,
                     const LifeLimits& limits, Budget& budget) {
  return std::make_unique<Solver>(survey, question, fight, limits)->run(budget);
}

LifeAnswer answer_to(const Survey& survey, const LifeQuestion& question, const LifeLimits& limits,
                     Budget& budget) {
  const auto stones_at = [&](Vertex vertex) {
    const Point stone = GameGrid::point(vertex);
    return question.goal != LifeGoal::kLife ? survey.board().chain_stones(stone)
                                            : survey.group_at(stone);
  };
  const PointSet others = question.goal == LifeGoal::kLife ? PointSet{} : stones_at(question.other);
  return answer_to(survey, question, {survey, question.goal, stones_at(question.stone), others},
                   limits, budget);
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

LifeAnswer solve_life(const Survey& survey, const LifeQuestion& question, const LifeLimits& limits,
                      Budget& budget) {
  const GameBoard& board = survey.board();
  const Point captor = surrounding_chain(board, GameGrid::point(question.stone));
  Budget share = budget.part(captor == kNoPoint ? 1 : 0.5);
  LifeAnswer answer = answer_to(survey, question, limits, share);
  const bool is_seki = answer.fate.outcome == LifeOutcome::kSeki;
  if (captor == kNoPoint || !(is_seki || answer.fate.outcome == LifeOutcome::kDead)) {
    return answer;
  }
  LifeAnswer around = answer_to(
      survey, {LifeGoal::kLife, question.mover, GameGrid::vertex(captor), {}}, limits, budget);
  const Fate inside = fate_inside_eye(around.fate, answer.group);
  if (inside.outcome == LifeOutcome::kDead || (is_seki && inside.outcome == LifeOutcome::kSeki)) {
    answer.is_proven &= around.is_proven;
    answer.chance = std::min(answer.chance, around.chance);
    return answer;
  }
  around.question = question;
  around.group = answer.group;
  around.fate = inside;
  around.can_run = false;
  return around;
}

bool is_in_eye_of(const GameBoard& board, Point stone, Point other) {
  const Point captor = surrounding_chain(board, stone);
  return captor != kNoPoint && linked_stones(board, other, board.on_board()).test(captor);
}

LifeAnswer solve_race(const Survey& survey, const LifeQuestion& question, const LifeLimits& limits,
                      Budget& budget) {
  const GameBoard& board = survey.board();
  const Point stone = GameGrid::point(question.stone);
  const Point other = GameGrid::point(question.other);
  const bool asks_other = is_in_eye_of(board, stone, other);
  if (asks_other == is_in_eye_of(board, other, stone)) {
    return answer_to(survey, question, limits, budget);
  }
  // Stones inside an eye are in no race: all hangs on whether the eye's owner lives.
  const Vertex asked = asks_other ? question.other : question.stone;
  LifeAnswer answer =
      answer_to(survey, {LifeGoal::kLife, question.mover, asked, {}}, limits, budget);
  answer.question = question;
  answer.can_run = false;
  answer.group = board.chain_stones(stone);
  answer.other_fate = fate_inside_eye(
      answer.fate, linked_stones(board, asks_other ? stone : other, board.on_board()));
  if (asks_other) {
    std::swap(answer.fate, answer.other_fate);
  }
  return answer;
}

}  // namespace

LifeAnswer solve(const GameBoard& board, const LifeQuestion& question, const LifeLimits& limits) {
  Budget budget(limits.effort, {limits.stop, limits.seconds});
  const Survey survey(board);
  return question.goal == LifeGoal::kLife   ? solve_life(survey, question, limits, budget)
         : question.goal == LifeGoal::kRace ? solve_race(survey, question, limits, budget)
                                            : answer_to(survey, question, limits, budget);
}

void reconcile(LifeAnswer& attack, LifeAnswer& defence) {
  // Best first, for the owner.
  const auto rank = [&](const Fate& fate) {
    constexpr std::array kRanks{0, 2, 1, 3, 4};
    const Color owner = defence.question.mover;
    return kRanks[static_cast<int>(result_for(owner, owner, fate))];
  };
  if (rank(defence.fate) <= rank(attack.fate)) {
    return;
  }
  const LifeAnswer& surer = attack.chance >= defence.chance ? attack : defence;
  LifeAnswer& other = &surer == &attack ? defence : attack;
  other = {other.question, other.group, surer.fate, {}, {kPassVertex}};
  other.chance = std::min(surer.chance, 0.9F);
  other.can_run = surer.can_run;
}

GroupStatus solve_both_ways(const GameBoard& board, Vertex stone, const LifeLimits& limits) {
  Budget budget(limits.effort, {limits.stop, limits.seconds});
  const Survey survey(board);
  const Color owner = color_of(board.cell(GameGrid::point(stone)));
  Budget share = budget.part(0.5);
  GroupStatus status{
      solve_life(survey, {LifeGoal::kLife, opponent(owner), stone, {}}, limits, share),
      solve_life(survey, {LifeGoal::kLife, owner, stone, {}}, limits, budget)};
  reconcile(status.attack, status.defence);
  return status;
}

LifeAnswer solve_problem(const GameBoard& board, Color mover, const PointSet& view,
                         const LifeLimits& limits) {
  Budget budget(limits.effort, {limits.stop, limits.seconds});
  const Survey survey(board);
  Budget finding = budget.part(0.2);
  const PointSet group = find_stake(survey, mover, view, finding);
  const Vertex stone = GameGrid::vertex(largest_chain(board, group));
  return answer_to(survey, {LifeGoal::kLife, mover, stone, {}}, {survey, LifeGoal::kLife, group},
                   limits, budget);
}

}  // namespace tobi
