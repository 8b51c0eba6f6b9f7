#include "ai/life/fight_search.h"

#include <algorithm>
#include <cmath>

namespace tobi {

// These rules forbid a position to come back, so that no line goes round in a circle.
FightPosition::FightPosition(const Fight& fight, const GameBoard& board, Color mover)
    : fight_(fight), game_(board.size(), kAgaRules, 0) {
  std::vector<Move> stones;
  for (const Color color : kColors) {
    for (const Vertex stone : to_vertices(board.stones(color))) {
      stones.push_back({color, stone});
    }
  }
  game_.set_up(stones);
  game_.set_to_move(mover);
  if (const Point ko = board.ko_point(mover); ko != kNoPoint && fight.area.test(ko)) {
    game_.set_ko(GameGrid::vertex(ko));
  }
}

std::optional<Odds> FightPosition::result() const {
  const auto found = fight_.result(board(), mover(), game_.consecutive_passes() >= 2);
  if (!found) {
    return std::nullopt;
  }
  return fight_.after_threats(certain(*found), mover(), fight_.threats_used);
}

float FightPosition::second_opinion(Vertex move, int symmetries) const {
  constexpr float kSurest = 0.95F;
  if (fight_.goal == LifeGoal::kConnection) {
    return 0;
  }
  FightPosition next = *this;
  next.play(move);
  float held = 0;
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    const Ownership ownership = expected_ownership(next.board(), next.mover(), symmetry);
    for (const PointSet& group :
         {fight_.stones, fight_.others.any() ? fight_.others : fight_.stones}) {
      held += held_by(mover(), ownership, group) / static_cast<float>(2 * symmetries);
    }
  }
  return 2 * std::atanh(std::clamp(held, -kSurest, kSurest));
}

void FightPosition::play(Vertex move) {
  fight_.threats_used += needs_threat(move) ? sign(mover()) : 0;
  game_.play({mover(), move});
}

FightSearch::FightSearch(const SearchSettings& settings)
    : search_(settings), cache_(std::size_t{1} << 18), evaluator_(cache_, settings.seed) {}

std::vector<Candidate> FightSearch::run(const FightPosition& position, std::int64_t visits,
                                        Budget& budget) {
  const int effort = position.fight().effort();
  const auto [stop, seconds] = budget.deadline();
  SearchRequest request;
  request.color = position.mover();
  request.limits.playouts = std::max<std::int64_t>(std::min(visits, budget.left() / effort), 1);
  request.limits.stop = stop;
  if (seconds) {
    request.limits.time = {*seconds, *seconds, false};
  }
  request.longest_variation = 30;
  request.fight = &position.fight();
  SearchResult result = search_.run(position.game(), request);
  budget.spend(std::max<std::int64_t>(result.playouts, 1) * effort);
  return std::move(result.candidates);
}

const FightEvaluation& FightSearch::glance(const FightPosition& position) {
  return glance(position.fight(), position.board(), position.mover());
}

const FightEvaluation& FightSearch::glance(const Fight& fight, const GameBoard& board,
                                           Color mover) {
  return fight.evaluate(evaluator_, board, mover, fight.threats_used);
}

float FightSearch::glance_worth(const FightPosition& position, Color mover, Color color) {
  const Fight& fight = position.fight();
  const Odds odds = glance(fight, position.board(), mover).odds;
  const float worth = fight.worth(fight.after_threats(odds, mover, fight.threats_used), mover);
  return color == mover ? worth : 1 - worth;
}

// The end of the main line says what kind of result it is. The search's mean, which is surer, says
// how good: the odds are shifted towards a win or a loss until they agree with it.
Odds FightSearch::odds_after(FightPosition position, const Candidate& move) {
  constexpr std::int64_t kLeastVisits = 3;
  const Color mover = position.mover();
  const int threats_before = position.fight().threats_used;
  for (std::size_t ply = 0; ply < move.variation.size() &&
                            (ply == 0 || move.variation_visits[ply].position >= kLeastVisits);
       ++ply) {
    position.play(move.variation[ply]);
  }
  const Fight& fight = position.fight();
  const std::optional<Odds> result = position.result();
  Odds odds =
      result ? *result
             : fight.after_threats(glance(position).odds, position.mover(), fight.threats_used);
  odds = position.mover() == mover ? odds : reversed(odds);
  const float worth = fight.worth(odds, mover);
  const auto mean = static_cast<float>(move.win_rate);
  const Odds extreme = fight.after_threats(
      certain(mean > worth ? FightResult::kWin : FightResult::kLoss), mover, threats_before);
  const float room = fight.worth(extreme, mover) - worth;
  return room == 0 ? odds : blend(odds, extreme, std::clamp((mean - worth) / room, 0.0F, 1.0F));
}

}  // namespace tobi
