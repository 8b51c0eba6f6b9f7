#include "ai/life/estimator.h"

#include <algorithm>
#include <cmath>

#include "ai/life/groups.h"

namespace tobi {
namespace {

// Differences in worth: one that is noise, and one that makes another result.
constexpr float kNoDifference = 0.05F;
constexpr float kDifference = 0.13F;
// A result is plain once the network alone is so sure of it.
constexpr float kPlain = 0.97F;
constexpr float kSurestEstimate = 0.99F;
// A clean result that the search has missed often lies behind a ko.
constexpr float kSurestKo = 0.8F;
// A belief's log odds are the search's times this, plus the second opinion. The search's mean is
// too timid, since it counts in the bad moves that were tried.
constexpr float kBoldness = 1.5F;

Fate fate_for(FightResult result, Color owner, LifeGoal goal) {
  using enum LifeOutcome;
  const bool is_link = goal == LifeGoal::kConnection;
  const std::array<Fate, 5> fates{{{is_link ? kConnected : kAlive},
                                   {kKo, owner},
                                   {is_link ? kCut : kSeki},
                                   {kKo, opponent(owner)},
                                   {is_link ? kCut : kDead}}};
  return fates[static_cast<int>(result)];
}

// That it is a ko is surer than whose it is.
Odds with_one_ko(Odds odds) {
  auto& [win, good_ko, seki, bad_ko, loss] = odds;
  std::tie(good_ko, bad_ko) =
      good_ko > bad_ko ? std::pair(good_ko + bad_ko, 0.0F) : std::pair(0.0F, good_ko + bad_ko);
  return odds;
}

// In a race, a ko that is worth less than a seki would change the answer.
Fight asked_by(Color mover, Fight fight) {
  fight.shuns_ko = fight.goal == LifeGoal::kLife ? std::optional(mover) : std::nullopt;
  return fight;
}

}  // namespace

FightResult result_for(Color color, Color owner, const Fate& fate) {
  if (fate.outcome == LifeOutcome::kKo) {
    return fate.ko_taker == color ? FightResult::kGoodKo : FightResult::kBadKo;
  }
  if (fate.outcome == LifeOutcome::kSeki) {
    return FightResult::kSeki;
  }
  const bool owner_fails = fate.outcome == LifeOutcome::kDead || fate.outcome == LifeOutcome::kCut;
  return owner_fails == (color == owner) ? FightResult::kLoss : FightResult::kWin;
}

Estimator::Estimator(const GameBoard& board, const LifeQuestion& question, const Fight& fight,
                     const SearchSettings& settings)
    : question_(question),
      start_(asked_by(question.mover, fight), board, question.mover),
      search_(settings) {}

void Estimator::run(Budget& budget) {
  constexpr std::ptrdiff_t kRivals = 4;
  constexpr double kWeightOfSupport = 0.3;
  moves_ = search_.run(start_, Budget::kAnyEffort, budget);
  const auto merit = [&](const Candidate& move) {
    const double worth = std::clamp(move.win_rate, 0.02, 0.98);
    return kBoldness * std::log(worth / (1 - worth)) + opinion_of(move.move) +
           kWeightOfSupport * std::log(static_cast<double>(move.visits) * move.prior);
  };
  std::ranges::stable_sort(moves_.begin(), moves_.begin() + std::min(kRivals, std::ssize(moves_)),
                           std::greater{}, merit);
}

float Estimator::opinion_of(Vertex move) {
  constexpr int kLooks = 2;
  const auto [known, is_new] = opinions_.try_emplace(GameGrid::point(move));
  return known->second = is_new ? start_.second_opinion(move, kLooks) : known->second;
}

// A question is better answered by a move than by a pass, but a move may spoil a seki.
const Candidate& Estimator::chosen_move() const {
  const auto pass = std::ranges::find(moves_, kPassVertex, &Candidate::move);
  const Candidate& best = moves_[pass == moves_.begin() && moves_.size() > 1 ? 1 : 0];
  const bool is_drawn_race = question_.goal == LifeGoal::kRace && best.win_rate < 0.5 + kDifference;
  const bool passes =
      pass != moves_.end() && (is_drawn_race ? pass->win_rate > best.win_rate - kNoDifference
                                             : pass->visits >= best.visits &&
                                                   pass->win_rate > best.win_rate + kNoDifference);
  return passes ? *pass : best;
}

LifeAnswer Estimator::answer() {
  const Fight& fight = start_.fight();
  const Candidate& best = chosen_move();
  const Odds odds = with_one_ko(search_.odds_after(start_, best));
  Odds belief{};
  float total = 0;
  for (std::size_t i = 0; i < odds.size(); ++i) {
    const float worth = fight.worth(static_cast<FightResult>(i), question_.mover);
    total += belief[i] = std::pow(odds[i], kBoldness) * std::exp(worth * opinion_of(best.move));
  }
  const auto likeliest = static_cast<int>(std::ranges::max_element(belief) - belief.begin());
  const int for_owner = question_.mover == fight.owner ? likeliest : 4 - likeliest;
  LifeAnswer answer{
      question_,
      fight.stones,
      fate_for(static_cast<FightResult>(for_owner), fight.owner, fight.goal),
      fate_for(static_cast<FightResult>(4 - for_owner), opponent(fight.owner), fight.goal),
      {kPassVertex}};
  // It is sure only where the search alone is too.
  const float chance = belief[likeliest] / total;
  answer.chance = std::min({chance, std::max((chance + odds[likeliest]) / 2, 0.5F),
                            answer.fate.outcome == LifeOutcome::kKo ? kSurestKo : kSurestEstimate});
  if (fight.goal == LifeGoal::kRace && answer.fate.outcome == LifeOutcome::kSeki &&
      (stones_with_room(start_.board()) & (fight.stones | fight.others)).any()) {
    answer.fate = answer.other_fate = {LifeOutcome::kAlive};
  }
  if (!start_.needs_threat(best.move)) {
    answer.line = best.variation;
    // A move that was visited once is only the network's first thought.
    while (answer.line.size() > 1 && best.variation_visits[answer.line.size() - 1].position < 2) {
      answer.line.pop_back();
    }
  }
  return answer;
}

// The side that comes off worse gets one local try, and more while they are real threats. It ends
// with their answer.
MoveLine Estimator::shortened(const MoveLine& line, const Fate& fate) {
  const Fight& fight = start_.fight();
  const FightResult result = result_for(question_.mover, fight.owner, fate);
  const bool is_seki = fate.outcome == LifeOutcome::kSeki;
  const bool fails = result != FightResult::kGoodKo && fight.worth(result, question_.mover) < 0.5F;
  const Color loser = fails ? question_.mover : opponent(question_.mover);
  const PointSet near = within_steps(fight.stones | fight.others, 2, start_.board().empty());
  FightPosition position = start_;
  MoveLine shown;
  std::size_t answered = 1;
  for (const Vertex move : line) {
    const Color mover = position.mover();
    const bool is_first = shown.empty();
    if (!is_first && (move.is_pass() || position.needs_threat(move) || position.result() ||
                      (mover == loser && shown.size() > 2 &&
                       search_.glance_worth(position, loser, opponent(loser)) > kPlain))) {
      break;
    }
    const float before = search_.glance_worth(position, mover, mover);
    position.play(move);
    const GameBoard& board = position.board();
    const bool is_first_try = shown.size() == 1 && near.test(GameGrid::point(move));
    const bool takes_ko = board.ko_point(opponent(mover)) != kNoPoint;
    if (!is_first && mover == loser && !takes_ko &&
        ((is_seki && board.liberty_count(GameGrid::point(move)) == 1) ||
         (!is_first_try && search_.glance_worth(position, loser, loser) < before + kDifference))) {
      break;
    }
    shown.push_back(move);
    answered = mover != loser || takes_ko ? shown.size() : answered;
  }
  shown.resize(answered);
  return shown;
}

void Estimator::add_other_moves(LifeAnswer& answer, Budget& budget) {
  constexpr double kTempting = 0.04;
  constexpr std::size_t kMostTries = 6;
  constexpr std::int64_t kVisitsForTry = 400;
  const Fight& fight = start_.fight();
  const FightResult result = result_for(question_.mover, fight.owner, answer.fate);
  const float best = fight.worth(result, question_.mover);
  std::vector<Candidate> tries = moves_;
  std::erase_if(tries, [&](const Candidate& move) {
    return move.move == answer.move() || move.move.is_pass() || start_.needs_threat(move.move) ||
           (move.prior < kTempting && move.win_rate < best - kDifference);
  });
  tries.resize(result == FightResult::kLoss || answer.can_run ? 0
                                                              : std::min(tries.size(), kMostTries));
  const bool needs_move =
      search_.glance_worth(start_, opponent(question_.mover), question_.mover) < best - kDifference;
  for (std::size_t i = 0; i < tries.size() && !budget.is_spent(); ++i) {
    FightPosition position = start_;
    position.play(tries[i].move);
    Budget share = budget.part(1.0 / static_cast<double>(tries.size() - i));
    const Candidate reply = search_.run(position, kVisitsForTry, share).front();
    const auto worth = static_cast<float>(1 - reply.win_rate);
    const Odds odds = with_one_ko(reversed(search_.odds_after(position, reply)));
    if (odds[static_cast<int>(result)] >= 1 - kDifference) {
      if (needs_move && tries[i].win_rate >= best - kDifference) {
        answer.other_moves.push_back(tries[i].move);
      }
    } else if (worth < this->worth() - kDifference && tries[i].prior >= kTempting) {
      MoveLine line{tries[i].move};
      line.insert(line.end(), reply.variation.begin(), reply.variation.end());
      if (line = shortened(line, fate_for(question_.mover == fight.owner ? FightResult::kLoss
                                                                         : FightResult::kWin,
                                          fight.owner, fight.goal));
          line.size() > 1) {
        answer.mistakes.push_back(std::move(line));
      }
    }
  }
}

std::vector<Point> Estimator::likely_moves(const GameBoard& board, Color mover, Budget& budget) {
  std::vector<Point> moves;
  if (mover == question_.mover && board.hash() == start_.board().hash()) {
    for (const Candidate& move : moves_) {
      moves.push_back(GameGrid::point(move.move));
    }
    return moves;
  }
  budget.spend(start_.fight().effort());
  const FightEvaluation& evaluation = search_.glance(start_.fight(), board, mover);
  evaluation.moves.for_each([&](Point move) { moves.push_back(move); });
  std::ranges::stable_sort(moves, std::greater{},
                           [&](Point move) { return evaluation.logit(move); });
  return moves;
}

}  // namespace tobi
