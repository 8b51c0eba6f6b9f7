#include "ai/training/fight_play.h"

#include <algorithm>
#include <cmath>

#include "ai/life/estimator.h"
#include "ai/life/groups.h"
#include "ai/life/question_prover.h"
#include "ai/training/weighted_choice.h"

namespace tobi {
namespace {

constexpr int kLongestFight = 30;
constexpr int kLongestConnection = 14;
constexpr int kVisits = 90;
constexpr int kVisitsOnceDecided = 20;
// A fight is decided when its worth is this near to 0 or 1. Most then stop after a few moves; the
// others go on to the end, so that a false verdict does not last.
constexpr float kDecided = 0.06F;
constexpr int kMovesOnceDecided = 3;
constexpr float kChanceToFinish = 0.15F;
// A position's label is this share of the next one's, and the rest its own search's.
constexpr float kShareOfSequel = 0.65F;
// How much a move's worth counts against the logarithm of its prior, in the label for the policy.
constexpr float kWeightOfWorth = 9;
constexpr int kLargestPlayedWindow = 156;

bool is_decided(float worth) {
  return std::min(worth, 1 - worth) < kDecided;
}

// Few visits say little by their number, so the label is the prior, improved by each move's worth.
std::vector<float> improved_policy(const std::vector<Candidate>& moves) {
  std::vector<float> shares;
  for (const Candidate& move : moves) {
    const auto visits = static_cast<double>(move.visits);
    const double gain = std::min(move.win_rate - moves.front().win_rate, 0.0) - 0.1 / (1 + visits);
    shares.push_back(static_cast<float>(move.prior * std::exp(kWeightOfWorth * gain)));
  }
  const float largest = std::ranges::max(shares);
  for (float& share : shares) {
    share /= largest;
  }
  return shares;
}

// An opinion tells a win from a loss, and says nothing of ko or seki.
Odds with_opinion(Odds odds, const FightPosition& position, Vertex move) {
  constexpr float kShareOfOpinion = 0.4F;
  constexpr float kBoldnessOfOpinion = 1.3F;
  if (move.is_pass() || position.fight().goal == LifeGoal::kConnection) {
    return odds;
  }
  const float log_odds = kBoldnessOfOpinion * position.second_opinion(move, 1);
  const float plain = odds.front() + odds.back();
  odds.front() += kShareOfOpinion * (plain / (1 + std::exp(-log_odds)) - odds.front());
  odds.back() = std::max(plain - odds.front(), 0.0F);
  return odds;
}

bool is_legal(const GameBoard& board) {
  return std::ranges::none_of(to_vertices(board.on_board() - board.empty()), [&](Vertex stone) {
    return board.liberty_count(GameGrid::point(stone)) == 0;
  });
}

// A group of White's in a rectangle on the lower edge, with Black's wall round it.
std::array<PointSet, 2> random_shape(Random& random, int size, PointSet& space) {
  const int width = 4 + static_cast<int>(random.below(5));
  const int height = 2 + static_cast<int>(random.below(width > 6 ? 2 : 3));
  space = Window{{random.below(3) == 0 ? 4 : 0, 0}, width, height}.points<kMaxBoardSize>();
  const PointSet board = PointSet::square(size);
  // A stepped outline is more like a real group.
  const PointSet outer = space & (board - space).adjacent();
  (outer & (outer.adjacent() | outer)).for_each([&](Point point) {
    if ((PointSet::of(point).adjacent() & board & space).count() <= 2 && random.below(2) == 0) {
      space.reset(point);
    }
  });
  const PointSet beside = (space.shifted<1>() | space.shifted<-1>() | space) & board;
  std::array stones{((beside.shifted<GameGrid::kStride>() | beside) & board) - space, PointSet{}};
  const PointSet border = stones[0].adjacent() & space;
  space.for_each([&](Point point) {
    constexpr std::array kOnBorder{0.05F, 0.7F, 0.25F};  // Black, White and empty.
    constexpr std::array kInside{0.15F, 0.17F, 0.68F};
    if (const int drawn = weighted_choice(border.test(point) ? kOnBorder : kInside, random);
        drawn < 2) {
      stones[drawn].set(point);
    }
  });
  return stones;
}

}  // namespace

Fight FightPlay::with_network(Fight fight) const {
  fight.network = &network_;
  return fight;
}

Point FightPlay::any_of(const PointSet& points) {
  const std::vector<Vertex> vertices = to_vertices(points);
  return vertices.empty() ? kNoPoint : GameGrid::point(vertices[random_.below(vertices.size())]);
}

void FightPlay::play_out(FightPosition position, FightSearch& search, bool is_from_game) {
  struct Step {
    FightPosition position;
    FightSample sample;
    bool plays_best;
  };
  std::vector<Step> steps;
  const bool is_connection = position.fight().goal == LifeGoal::kConnection;
  const bool finishes = random_.fraction() < (is_connection ? 3 : 1) * kChanceToFinish;
  int decided = 0;
  while (!position.result() && (finishes || decided < kMovesOnceDecided) &&
         std::ssize(steps) < (is_connection ? kLongestConnection : kLongestFight)) {
    Budget budget(Budget::kAnyEffort);
    const std::vector<Candidate> moves =
        search.run(position, decided > 0 ? kVisitsOnceDecided : kVisits, budget);
    const std::vector<float> shares = improved_policy(moves);
    FightSample sample(position);
    const Odds odds = search.odds_after(position, moves.front());
    sample.odds = is_from_game ? with_opinion(odds, position, moves.front().move) : odds;
    double regret = 0;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      sample.add_move(position.fight(), moves[i].move, shares[i]);
      regret += moves[i].prior * std::max(moves.front().win_rate - moves[i].win_rate, 0.0);
    }
    // Where all moves are alike, the label only repeats the prior.
    sample.policy_weight = static_cast<float>(std::min(0.2 + 5 * regret, 1.0));
    const Candidate& played = moves[weighted_choice(shares, random_)];
    steps.push_back({position, sample, played.win_rate > moves.front().win_rate - kDecided});
    decided = is_decided(static_cast<float>(moves.front().win_rate)) ? decided + 1 : 0;
    position.play(played.move);
  }
  std::optional<Odds> sequel = position.result();
  // Stones that are still apart after so many moves have been cut.
  if (!sequel && is_connection && steps.size() == kLongestConnection) {
    const Fight& fight = position.fight();
    sequel = fight.after_threats(
        certain(position.mover() == fight.owner ? FightResult::kLoss : FightResult::kWin),
        position.mover(), fight.threats_used);
  }
  for (std::size_t number = steps.size(); number-- > 0;) {
    Step* step = &steps[number];
    Odds& odds = step->sample.odds;
    odds = sequel && step->plays_best ? blend(odds, reversed(*sequel), kShareOfSequel) : odds;
    sequel = odds;
    step->sample.set_owners(step->position, stones_of(position.board()));
    if (!is_decided(position.fight().worth(odds, step->position.mover())) || random_.below(3) > 0) {
      samples_.push_back(step->sample);
    }
  }
}

void FightPlay::leave_book(const BookProblem& problem) {
  const std::optional<BookProblem::Place> place = problem.draw(random_, false);
  if (!place || place->position.result()) {
    return;
  }
  FightSearch search = new_search();
  FightPosition position(with_network(place->position.fight()), place->position.board(),
                         place->position.mover());
  if (place->listed.empty()) {
    return play_out(position, search, false);
  }
  const FightEvaluation& evaluation = search.glance(position);
  std::vector<Vertex> moves = to_vertices(evaluation.moves);
  std::erase_if(moves, [&](Vertex move) { return std::ranges::count(place->listed, move) > 0; });
  std::vector<float> priors;
  priors.reserve(moves.size());
  for (const Vertex move : moves) {
    priors.push_back(std::exp(evaluation.logit(GameGrid::point(move)) / 1.2F));
  }
  if (moves.empty()) {
    return;
  }
  // The book's verdict on such moves costs no search, so a few more are labelled with that alone.
  constexpr int kCheapLabels = 3;
  for (int i = 0; i < kCheapLabels && place->after_other_moves; ++i) {
    FightPosition other = position;
    const int drawn = weighted_choice(priors, random_);
    other.play(moves[drawn]);
    if (!other.result()) {
      FightSample& sample = samples_.emplace_back(other);
      sample.odds = *place->after_other_moves;
      sample.is_range = 1;
    }
    priors[drawn] *= 0.1F;
  }
  position.play(moves[weighted_choice(priors, random_)]);
  play_out(position, search, false);
}

// Most fights that the network takes for settled, whoever starts, are passed over.
bool FightPlay::play_if_open(const Fight& fight, const GameBoard& board, bool is_from_game) {
  constexpr float kChanceIfSettled = 0.12F;
  constexpr float kLeastSwing = 0.25F;
  if (fight.area.count() > kLargestPlayedWindow) {
    return false;
  }
  FightSearch search = new_search();
  const Color mover = kColors[random_.below(2)];
  const FightPosition position(with_network(fight), board, mover);
  const auto worth_if = [&](Color first) {
    return fight.worth(search.glance(position.fight(), board, first).odds, first);
  };
  const float worth = worth_if(mover);
  const bool is_open = worth + worth_if(opponent(mover)) - 1 > kLeastSwing ||
                       std::abs(worth - 0.5F) < kLeastSwing ||
                       random_.fraction() < kChanceIfSettled;
  if (is_open) {
    play_out(position, search, is_from_game);
  }
  return is_open;
}

void FightPlay::vary_book(const BookProblem& problem) {
  constexpr int kTries = 4;
  for (int tries = 0; tries < kTries; ++tries) {
    const std::optional<BookProblem::Place> place = problem.draw(random_, true);
    if (!place) {
      return;
    }
    const Fight& fight = place->position.fight();
    const GameBoard& before = place->position.board();
    const PointSet near = within_steps(fight.stones | fight.others, 2, before.on_board());
    std::array<PointSet, 2> stones = stones_of(before);
    for (std::uint32_t change = random_.below(3); change < 3; ++change) {
      const PointSet taken = stones[0] | stones[1];
      const Point point = any_of(random_.below(3) == 0 ? near : near & taken);
      if (point == kNoPoint) {
        return;
      }
      // A stone is added, taken away, or moved by a step.
      PointSet& own = stones[taken.test(point) ? stones[1].test(point) : random_.below(2)];
      own.set(point);
      if (taken.test(point)) {
        own.reset(point);
        const Point next = any_of((PointSet::of(point).adjacent() & before.on_board()) - taken);
        own |= next != kNoPoint && random_.below(3) > 0 ? PointSet::of(next) : PointSet{};
      }
    }
    const GameBoard board(before.size(), stones[0], stones[1]);
    const PointSet group = whole_chains(board, fight.stones & board.stones(fight.owner));
    const PointSet others = whole_chains(board, fight.others & board.stones(opponent(fight.owner)));
    if (is_legal(board) && group.any() && others.any() == fight.others.any() &&
        play_if_open({Survey(board), fight.goal, group, others}, board, false)) {
      return;
    }
  }
}

void FightPlay::label_settled_group(const Survey& survey, Point stone) {
  constexpr float kSettled = 0.85F;
  const PointSet group = survey.group_at(stone);
  const Fight fight(survey, LifeGoal::kLife, group);
  const FightPosition position(fight, survey.board(), kColors[random_.below(2)]);
  const bool lives =
      held_by(fight.owner, survey.ownership(opponent(fight.owner)), group) > kSettled;
  const bool dies = held_by(fight.owner, survey.ownership(fight.owner), group) < -kSettled;
  // Stones that are not worth saving look dead too, even if they could get out.
  if ((lives || (dies && fight.barred == fight.rim)) && FightSample::fits(fight) &&
      !position.result()) {
    FightSample& sample = samples_.emplace_back(position);
    const Odds for_owner = lives ? Odds{1, 0, 1, 0, 0} : certain(FightResult::kLoss);
    sample.odds = position.mover() == fight.owner ? for_owner : reversed(for_owner);
    sample.is_range = 1;
    sample.set_owners(position, stones_of(survey.board()));
  }
}

void FightPlay::take_from_game(const RecordedGame& record, LifeGoal goal) {
  constexpr float kUnsure = 0.8F;
  Game game(record.size, kAgaRules, 0);
  game.set_up(record.set_up);
  const auto length = static_cast<std::uint32_t>(record.moves.size());
  for (std::uint32_t i = 0, moves = length / 6 + random_.below(length - length / 6); i < moves;
       ++i) {
    game.play(record.moves[i]);
  }
  GameBoard board = game.board();
  board.pass();
  const Survey survey(board);
  const PointSet stones = board.on_board() - board.empty();
  PointSet unsure;
  for (const Color color : kColors) {
    board.stones(color).for_each_region([&](const PointSet& chain) {
      if (held_by(color, survey.ownership(opponent(color)), chain) < kUnsure &&
          held_by(color, survey.ownership(color), chain) > -kUnsure) {
        unsure |= chain;
      }
    });
  }
  if (stones.none()) {
    return;
  }
  label_settled_group(survey, any_of(stones));
  const Point stone = any_of(unsure.any() && random_.below(4) > 0 ? unsure : stones);
  const Color color = color_of(board.cell(stone));
  const PointSet chain = board.chain_stones(stone);
  const PointSet group = survey.group_at(stone);
  if (goal == LifeGoal::kLife) {
    play_if_open({survey, goal, group}, board, true);
  } else if (goal == LifeGoal::kRace) {
    const Point enemy =
        any_of((group.adjacent() & board.stones(opponent(color))) - survey.trusted());
    if (enemy != kNoPoint && !survey.trusted().test(stone)) {
      play_if_open({survey, goal, group, survey.group_at(enemy)}, board, true);
    }
  } else if (const Point other = any_of(
                 (within_steps(chain, 2 + static_cast<int>(random_.below(3)), board.on_board()) &
                  board.stones(color)) -
                 chain);
             other != kNoPoint) {
    play_if_open({survey, goal, chain, board.chain_stones(other)}, board, true);
  }
}

void FightPlay::prove_shape() {
  constexpr int kSize = 19;
  constexpr int kEffort = 30'000;
  PointSet space;
  const std::array<PointSet, 2> stones = random_shape(random_, kSize, space);
  const GameBoard board(kSize, stones[0], stones[1]);
  if (!is_legal(board) || stones[1].count() < 4) {
    return;
  }
  std::vector<LifeAnswer> answers;
  for (const Color mover : kColors) {
    const LifeQuestion question{LifeGoal::kLife, mover, GameGrid::vertex(stones[1].first()), {}};
    LifeAnswer& answer = answers.emplace_back(LifeAnswer{question, stones[1], {}, {}, {{}}});
    Budget budget(kEffort);
    QuestionProver prover(board, question, stones[1], {space, stones[0] - space}, 1 << 22, {});
    if (!prover.settle(answer, budget)) {
      return;
    }
    answer.line = prover.corrected(answer.line, budget);
  }
  if (answers[0].fate == answers[1].fate && answers[0].fate.outcome != LifeOutcome::kSeki &&
      random_.below(4) > 0) {
    return;
  }
  const Fight fight(Survey(board), LifeGoal::kLife, stones[1]);
  for (const LifeAnswer& answer : answers) {
    label_proof({fight, board, answer.question.mover}, answer, answers[0].fate == answers[1].fate);
  }
}

void FightPlay::label_proof(FightPosition position, const LifeAnswer& answer, bool is_settled) {
  constexpr std::size_t kLongestLine = 4;
  const Fight fight = position.fight();
  const std::size_t length = answer.fate.outcome == LifeOutcome::kKo ? 1 : kLongestLine;
  for (std::size_t ply = 0; ply < std::min(length, answer.line.size()) && !position.result();
       ++ply) {
    const FightResult result = result_for(position.mover(), fight.owner, answer.fate);
    FightSample& sample = samples_.emplace_back(position);
    sample.odds = certain(result);
    sample.set_owners(position, stones_of(position.board()));
    // Other moves may work as well, above all later in the line.
    if (result != FightResult::kLoss && !answer.line[ply].is_pass()) {
      sample.add_move(fight, answer.line[ply], 1);
      sample.policy_weight = is_settled ? 0.1F : ply == 0 ? 0.8F : 0.3F;
    }
    position.play(answer.line[ply]);
  }
}

}  // namespace tobi
